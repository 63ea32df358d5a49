import { RoundAndMotes } from "../../features/match/bar/Bar";
import { Couplet } from "../../features/match/cantoria/Couplet";
import { boxStyle } from "../../features/match/layout/geometry";
import { awaited } from "../../features/match/names";
import { Paused } from "../../features/match/pace/Paused";
import { promptText } from "../../features/match/play/promptText";
import { Timer } from "../../features/match/play/Timer";
import { Summary } from "../../features/match/score/Summary";
import { director, live } from "../../features/match/state/live";
import type { Scene } from "../../features/match/state/scene";
import { Board } from "../../features/match/table/Table";
import { Bubble, UnseatedBubble } from "../../features/reactions/Bubble";
import { QrCode } from "../../features/room/invite/QrCode";
import { roomPath } from "../../shared/page/route";
import type { MatchView, RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { useSize } from "../../shared/ui/useSize";
import { type ScreenLayout, screenLayout } from "./layout";
import { CodeTag, isShut, SoundButton } from "./TvPage";
import { words } from "./words";
import "./round.css";

interface Props {
  readonly scene: Scene;
  readonly room: RoomView;
}

/** A match that is running: the table, or a round's summary. */
export function Round({ scene, room }: Props) {
  const { view } = scene;
  const score = view.phase === "summary" && view.scores.slice(-1)[0];
  return (
    <main class="tv tv-round" data-seats={view.seats.length}>
      {live.value?.pacing.paused ? (
        <Paused view={live.value} bar={<Bar scene={scene} room={room} />} />
      ) : score ? (
        <Summary
          view={view}
          score={score}
          bar={<Bar scene={scene} room={room} />}
          footer={<SummaryFooter view={view} />}
        />
      ) : (
        <ScreenTable scene={scene} room={room} />
      )}
      {score && <UnseatedBubble view={view} />}
    </main>
  );
}

function ScreenTable({ scene, room }: Props) {
  const [frame, { width, height }] = useSize();
  const { view } = scene;
  const choosing = view.phase === "choosing";
  const layout = height > 0 && screenLayout(width, height, view.seats.length, view.varal.length, choosing);
  return (
    <div class="table-frame" ref={frame}>
      <h1 class="sr-only">{t().table.title}</h1>
      {layout && (
        <>
          <Board
            scene={scene}
            layout={layout}
            tempo={director.tempo.value}
            bar={
              <>
                <Bar scene={scene} room={room} />
                {view.phase === "playing" && <Couplet />}
              </>
            }
            prompt={<Prompt scene={scene} />}
            aside={<UnseatedBubble view={view} />}
            centre={choosing && <Choosing />}
            atSeat={(seat) => <Bubble member={view.seats[seat]?.occupant.member} />}
          />
          {!isShut(room) && <WayIn layout={layout} code={room.code} />}
        </>
      )}
    </div>
  );
}

function Bar({ scene, room }: Props) {
  return (
    <div class="bar">
      <RoundAndMotes view={scene.view} />
      <CodeTag room={room} />
      <SoundButton />
    </div>
  );
}

function Prompt({ scene }: { readonly scene: Scene }) {
  return (
    <div class="tv-prompt">
      <p>
        <Fitted text={promptText(scene)} />
      </p>
      <Timer warns />
    </div>
  );
}

function Choosing() {
  return (
    <div class="folheto tv-choosing">
      <h2>{words().status.choosing}</h2>
      <p>{t().match.choice.hint}</p>
    </div>
  );
}

/** Where the seats leave a place free, it lets a latecomer in. */
function WayIn({ layout: { spare, unit }, code }: { readonly layout: ScreenLayout; readonly code: string }) {
  if (!spare) return null;
  return (
    <div class="folheto tv-spare" style={{ ...boxStyle(spare), fontSize: `${16 * unit}px` }}>
      <QrCode link={location.origin + roomPath(code)} label={t().room.invite.qrLabel} />
      <p>{words().latecomer}</p>
    </div>
  );
}

function SummaryFooter({ view }: { readonly view: MatchView }) {
  const { status } = words();
  const [last, names] = [view.round === view.rounds, awaited(view)];
  return (
    <footer>
      <p>{last ? status.lastSummary : names ? t().score.waitingFor(names) : status.summary}</p>
      {!last && <Timer />}
    </footer>
  );
}
