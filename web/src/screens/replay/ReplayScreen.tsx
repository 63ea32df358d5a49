import { useEffect, useMemo, useState } from "preact/hooks";
import { idIn } from "../../features/records/link";
import { askOrigin, type Origin } from "../../features/records/origin";
import { type Answer, askTimeline, outageText } from "../../features/records/source";
import { useAnswer } from "../../features/records/useAnswer";
import { BIRD, LAMP, MOON } from "../../shared/cards/pictures";
import { room } from "../../shared/net/connection";
import { asShown } from "../../shared/net/people";
import { MessagePage } from "../../shared/page/MessagePage";
import { LoadingPage } from "../../shared/page/Page";
import { navigate, roomPath } from "../../shared/page/route";
import { keptText } from "../../shared/page/site";
import { TroublePage } from "../../shared/page/TroublePage";
import type { Timeline } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { type Opened, RecordPicker } from "./RecordPicker";
import { Viewer } from "./Viewer";
import { words } from "./words";

async function askStored(id: string): Promise<Answer<{ timeline: Timeline; origin: Origin | undefined }>> {
  const [answer, origin] = await Promise.all([askTimeline(id), askOrigin(id)]);
  return "value" in answer ? { value: { timeline: answer.value, origin } } : answer;
}

/** `/partida/ID` shows a stored match; `/partida`, or a link that has expired, opens a downloaded one. */
export function ReplayScreen({ id: typed }: { readonly id: string | null }) {
  const id = typed && idIn(typed);
  const [opened, setOpened] = useState<Opened | null>(null);
  const [answer, retry] = useAnswer(() => (id ? askStored(id) : null), [id]);
  useReturnToNextMatch(id);

  const told = opened?.timeline ?? (answer && "value" in answer ? answer.value.timeline : null);
  const timeline = useMemo(() => asShown(told), [told]);

  const text = words();
  if (opened && timeline)
    return <Viewer source={opened.file} timeline={timeline} onClose={() => setOpened(null)} />;
  if (!id)
    return <RecordPicker title={t().app.replay} text={text.picker.text} picture={LAMP} onOpen={setOpened} />;
  if (!answer) return <LoadingPage text={text.loading} />;
  if ("value" in answer)
    return timeline && <Viewer source={id} timeline={timeline} origin={answer.value.origin} />;
  if (answer.failure.kind === "gone")
    return (
      <RecordPicker
        title={text.gone.title}
        text={text.gone.text(keptText("replay"))}
        picture={BIRD}
        onOpen={setOpened}
      />
    );
  if (answer.failure.kind === "sealed") {
    return (
      <MessagePage title={text.sealed.title} picture={MOON}>
        <p>{text.sealed.text}</p>
        <a class="button primary" href="/desafio">
          {text.sealed.play}
        </a>
      </MessagePage>
    );
  }
  return <TroublePage text={outageText(answer.failure)} onRetry={retry} />;
}

/** Whoever came from the final score is still in the room, and must not miss a match that it moves them to. */
function useReturnToNextMatch(id: string | null): void {
  const { code, match } = room.value ?? {};
  useEffect(() => {
    if (code && match && !id?.startsWith(match)) navigate(roomPath(code));
  }, [id, code, match]);
}
