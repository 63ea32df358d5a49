import { useEffect, useState } from "preact/hooks";
import { personIn, titleOf } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { NameDialog } from "../../features/people/NameDialog";
import { WaitingPage } from "../../features/room/WaitingPage";
import { useWakeLock } from "../../shared/browser/wakeLock";
import { useFocusOnArrival } from "../../shared/page/focus";
import { t } from "../../shared/text";
import { Banner } from "../../shared/ui/Banner";
import { Ending } from "./Ending";
import { Gathering } from "./Gathering";
import { leavingWarning } from "./leaving";
import type { FestivalProps } from "./props";
import { UnderWay } from "./UnderWay";
import "./festival-screen.css";

const BODIES = { gathering: Gathering, playing: UnderWay, pause: UnderWay, over: Ending };

function headingOf({ view, room }: FestivalProps): string {
  if (view.phase !== "gathering") return titleOf(view);
  const organiser = personIn(view, view.organiser);
  if (!organiser || organiser.removed) return words().name;
  return organiser.id === room.you ? words().yours : words().of(organiser.name);
}

/** For someone who watched the room with no nickname, before it became a festival. */
function Unnamed() {
  const [naming, setNaming] = useState(false);
  const { watching } = words().own;
  return (
    <Banner label={watching}>
      <p>{watching}</p>
      <button type="button" class="button" onClick={() => setNaming(true)}>
        {t().room.start.wantToPlay}
      </button>
      {naming && <NameDialog onClose={() => setNaming(false)} />}
    </Banner>
  );
}

/** A festival, whenever this person is not at a table. */
export function FestivalScreen(props: FestivalProps) {
  const { phase } = props.view;
  const heading = useFocusOnArrival();
  useEffect(() => void scrollTo(0, 0), []);
  // A phone that fell asleep while it waited would be counted as gone.
  useWakeLock(phase !== "over");

  const Body = BODIES[phase];
  return (
    <WaitingPage
      class="festival"
      room={props.room}
      leaving={leavingWarning(props)}
      banners={!personIn(props.view, props.room.you) && <Unnamed />}
    >
      <div class="bunting" />
      <h1 ref={heading} tabIndex={-1}>
        {headingOf(props)}
      </h1>
      <Body {...props} />
    </WaitingPage>
  );
}
