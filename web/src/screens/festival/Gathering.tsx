import { useEffect } from "preact/hooks";
import { awaitedOrganiser, peopleIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { RulesInPictures } from "../../features/help/RulesInPictures";
import { command, failedCommands } from "../../features/room/command";
import { InvitePanel } from "../../features/room/invite/Invite";
import { ModeChoice, OptionTicks, Terms } from "../../features/room/MatchOptions";
import { MAX_ETAPAS } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { announce } from "../../shared/ui/announce";
import { Choice } from "../../shared/ui/Choice";
import { Arrivals, TakePart } from "./People";
import type { FestivalProps } from "./props";
import { StartFestival } from "./Start";

const ETAPAS = Array.from({ length: MAX_ETAPAS }, (_, at) => at + 1);
/** A class arrives all at once, and is then announced once. */
const SETTLED_MS = 2_000;

function EtapasChoice({ chosen }: { readonly chosen: number }) {
  void failedCommands.value;
  const text = words().options;
  return (
    <Choice
      name="etapas"
      legend={text.etapas}
      values={ETAPAS}
      chosen={chosen}
      label={(etapas) => (
        <>
          {etapas} <small>{text.unit(etapas)}</small>
        </>
      )}
      onChoose={(etapas) => command(["configure_festival", etapas])}
    />
  );
}

function Options({ view, room }: FestivalProps) {
  const text = words();
  return (
    <section class="panel room-options">
      <h2>{t().room.options.title}</h2>
      <div class="form">
        {room.may.includes("configure") ? (
          <>
            <EtapasChoice chosen={view.etapas} />
            <ModeChoice chosen={view} />
            <OptionTicks chosen={view} />
          </>
        ) : (
          <div class="room-terms">
            <p>
              <b>{text.etapas(view.etapas)}</b> {text.options.etapasHint}
            </p>
            <Terms chosen={view} />
          </div>
        )}
        <TakePart view={view} room={room} />
        {room.may.includes("make_room") && (
          <button type="button" class="button" onClick={() => command(["make_room"])}>
            {text.options.makeRoom}
          </button>
        )}
      </div>
    </section>
  );
}

/** Before the first etapa. The host came to invite and to choose; a guest may never have played. */
export function Gathering({ view, room }: FestivalProps) {
  const text = words();
  const isHost = room.may.includes("configure");
  const people = peopleIn(view).length;
  useEffect(() => {
    const timer = setTimeout(() => announce(words().people.arrived(people)), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [people]);

  const invitation = <InvitePanel offersQr={isHost} />;
  const options = <Options view={view} room={room} />;
  return (
    <>
      <p class="festival-lead">{text.howItGoes}</p>
      <div class="room-sheets">
        {isHost ? invitation : <RulesInPictures heading="h2" />}
        {isHost && options}
        <Arrivals view={view} room={room} />
        {!isHost && (
          <div>
            {options}
            {invitation}
          </div>
        )}
      </div>
      <div class="start-bar">
        {isHost ? (
          <StartFestival view={view} room={room} />
        ) : (
          <p role="status">
            {text.start.inside} {awaitedOrganiser(view)}
          </p>
        )}
      </div>
    </>
  );
}
