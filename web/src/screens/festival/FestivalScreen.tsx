import { useState } from "preact/hooks";
import { peopleIn, personIn, titleOf } from "../../festival/reading";
import { words } from "../../festival/words";
import { HelpDialog } from "../../help/HelpDialog";
import { useWakeLock } from "../../match/cues/attention";
import { leave } from "../../net/connection";
import { Page } from "../../page/Page";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";
import { Ending } from "./Ending";
import { Gathering } from "./Gathering";
import { LeaveQuestion } from "./LeaveQuestion";
import type { Place } from "./place";
import { UnderWay } from "./UnderWay";
import "../../room/room.css";
import "./festival-screen.css";

const BODIES = { gathering: Gathering, playing: UnderWay, pause: UnderWay, over: Ending };

/** What Sair would lose for good, if anything. */
function costOfLeaving({ view, room }: Place): string | null {
  const text = words().leaving;
  if (view.phase === "over") return null;
  if (peopleIn(view).length === 1) return text.alone;
  if (view.organiser === room.you) return text.organiser;
  return view.phase !== "gathering" && personIn(view, room.you)?.plays ? text.playing : null;
}

function headingOf({ view, room }: Place): string {
  if (view.phase !== "gathering") return titleOf(view);
  const organiser = personIn(view, view.organiser);
  if (!organiser) return words().name;
  return organiser.id === room.you ? words().yours : words().of(organiser.name);
}

/** A festival, whenever this person is not at a table. */
export function FestivalScreen(place: Place) {
  const [dialog, setDialog] = useState<"help" | "leave" | null>(null);
  const { phase } = place.view;
  // A phone that fell asleep while it waited would be counted as gone.
  useWakeLock(phase !== "over");

  const { app } = t();
  const cost = costOfLeaving(place);
  const close = () => setDialog(null);
  const bar = (
    <>
      <button type="button" class="button quiet" onClick={cost ? () => setDialog("leave") : leave}>
        <Icon name="leave" />
        {app.leave}
      </button>
      <button type="button" class="button quiet" onClick={() => setDialog("help")}>
        <Icon name="help" />
        {app.howToPlay}
      </button>
    </>
  );
  const Body = BODIES[phase];
  return (
    <Page class="festival" bar={bar}>
      <div class="bunting" />
      <h1>{headingOf(place)}</h1>
      <Body {...place} />
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "leave" && cost && <LeaveQuestion cost={cost} onClose={close} />}
    </Page>
  );
}
