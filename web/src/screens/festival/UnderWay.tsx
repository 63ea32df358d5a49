import { Progress } from "../../features/festival/Progress";
import { Tables } from "../../features/festival/Tables";
import { isUnfinished, personIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { RulesInPictures } from "../../features/help/RulesInPictures";
import { words as organiserWords } from "../../features/people/words";
import { command } from "../../features/room/command";
import { Invite } from "../../features/room/invite/Invite";
import type { FestivalTableView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { AskingButton } from "../../shared/ui/Question";
import { OwnMatches, OwnPlace } from "./OwnPart";
import { Standings, TakePart } from "./People";
import type { FestivalProps } from "./props";
import { SkipPause } from "./Start";

/** Why this person has no table in this etapa, if they have none. */
function whyUnseated({ view, room }: FestivalProps): string | null {
  const text = words().own;
  if (room.festival?.table !== null) return null;
  const you = personIn(view, room.you);
  if (!you?.plays) return you && !view.organisers.includes(you.id) ? text.watching : null;
  if (view.phase === "pause") return text.next;
  return view.etapa < view.etapas ? text.late : text.lateForLast;
}

function watchButton(table: FestivalTableView) {
  const text = words().tables;
  return (
    isUnfinished(table) && (
      <button
        type="button"
        class="button"
        aria-label={text.watchTable(table.number)}
        onClick={() => command(["watch", table.number])}
      >
        <Icon name="eye" /> {text.watch}
      </button>
    )
  );
}

function Endings({ view, room }: FestivalProps) {
  const [{ endEtapa }, { endFestival }] = [words(), organiserWords()];
  return (
    <>
      {room.may.includes("end_etapa") && (
        <AskingButton
          key={view.etapa}
          class="button"
          asks={endEtapa}
          onYes={() => command(["end_etapa", view.etapa])}
        >
          {endEtapa.yes}
        </AskingButton>
      )}
      {room.may.includes("end_festival") && (
        <AskingButton
          key="festival"
          class="button"
          asks={endFestival}
          onYes={() => command(["end_festival"])}
        >
          {endFestival.yes}
        </AskingButton>
      )}
    </>
  );
}

function PauseControls({ view, room }: FestivalProps) {
  const text = words().clock;
  return (
    <div class="festival-controls">
      <button type="button" class="button" onClick={() => command(["hold", !view.held])}>
        <Icon name={view.held ? "play" : "pause"} /> {view.held ? text.release : text.hold}
      </button>
      {room.may.includes("start") && <SkipPause view={view} />}
    </div>
  );
}

/** While others play, and between etapas. What changes fastest comes first. */
export function UnderWay({ view, room }: FestivalProps) {
  const playing = view.phase === "playing";
  const more = view.etapa < view.etapas && !view.ending;
  const unseated = whyUnseated({ view, room });
  const you = personIn(view, room.you);
  const standings = <Standings view={view} room={room} />;
  return (
    <>
      {unseated && (
        <p class="banner" role="status">
          {unseated}
        </p>
      )}
      <OwnPlace view={view} room={room} />
      <div class="room-sheets">
        {!playing && standings}
        <section class="panel form">
          <h2>{words().tables.title}</h2>
          <Tables view={view} tool={watchButton} />
          <Endings view={view} room={room} />
        </section>
        {playing && standings}
        <div>
          <OwnMatches room={room} />
          {more && you?.plays && you.played === 0 && <RulesInPictures heading="h2" />}
          {more && (
            <section class="panel form">
              <h2>{t().room.invite.title}</h2>
              <Invite />
              <TakePart view={view} room={room} />
            </section>
          )}
        </div>
      </div>
      <div class="start-bar festival-bar">
        <Progress view={view} />
        {more && room.may.includes("hold") && <PauseControls view={view} room={room} />}
      </div>
    </>
  );
}
