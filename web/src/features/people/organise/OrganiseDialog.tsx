import { Portrait } from "../../../shared/cards/Portrait";
import { festival } from "../../../shared/net/connection";
import type { RoomView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { Dialog } from "../../../shared/ui/Dialog";
import { AskingButton } from "../../../shared/ui/Question";
import { command } from "../../room/command";
import { Tick } from "../../room/Tick";
import { everyone, type Someone } from "../everyone";
import { words } from "../words";
import { closeOrganising } from "./opening";
import { PersonButton } from "./PersonButton";
import "./organise.css";

interface Props {
  readonly room: RoomView;
}

function Row({ room, person }: Props & { readonly person: Someone }) {
  const { marks } = t().room;
  const { id, name, portrait, present } = person;
  const facts = [
    id === room.you && marks.you,
    room.organisers.includes(id) && marks.host,
    !present && marks.away,
  ];
  return (
    <li>
      <Portrait portrait={portrait} />
      <span>
        <bdi translate={false}>{name || words().nameless}</bdi>{" "}
        <small>{facts.filter(Boolean).join(", ")}</small>
      </span>
      <PersonButton room={room} person={person} />
    </li>
  );
}

/** The door, the names and the people: the same in a room and in a festival, and during a match. */
export function OrganiseDialog({ room }: Props) {
  const { door, filter, endFestival, elsewhere, roll } = words();
  const people = everyone.value
    .filter(({ removed }) => !removed)
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Dialog title={t().room.organise} onClose={closeOrganising}>
      <Tick {...door} on={room.entry === "closed"} change={(closed) => ["set_door", closed]} />
      {room.may.includes("filter_names") && (
        <Tick {...filter} on={Boolean(festival.value?.filters_names)} change={(on) => ["filter_names", on]} />
      )}
      {room.may.includes("end_festival") && (
        <AskingButton
          class="button"
          asks={endFestival}
          onYes={() => command(["end_festival"]) && closeOrganising()}
        >
          {endFestival.yes}
        </AskingButton>
      )}
      <section class="organise-roll">
        <h3>{roll.title}</h3>
        <p class="hint">{room.may.includes("appoint") ? roll.ownersHint : roll.hint}</p>
        <ul>
          {people.map((person) => (
            <Row key={person.id} room={room} person={person} />
          ))}
        </ul>
      </section>
      <p class="hint">{elsewhere.text}</p>
      <a class="button" href="/meu-cordel" target="_blank" rel="noopener">
        {elsewhere.open}
      </a>
    </Dialog>
  );
}
