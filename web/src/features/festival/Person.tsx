import { Portrait } from "../../shared/cards/Portrait";
import type { FestivalView, StandingView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { isAtATable } from "./view";
import { words } from "./words";
import "./festival.css";

interface Props {
  readonly view: FestivalView;
  readonly person: StandingView;
  /** Null on a shared screen. */
  readonly you: number | null;
}

/** The one thing most worth knowing about someone now, if there is any. */
function markOf({ view, person }: Props): string | null {
  const text = words().people;
  if (view.phase === "over" || person.removed) return null;
  if (person.left) return text.left;
  if (!person.present) return t().room.marks.away;
  if (view.phase === "gathering" && view.organisers.includes(person.id)) return text.organises;
  if (view.phase === "gathering") return person.plays ? null : text.watches;
  const joinsNext = person.plays && view.etapa < view.etapas && !isAtATable(view, person.id);
  return joinsNext ? text.next : null;
}

export function Name({ name }: { readonly name: string }) {
  return (
    <bdi class="festival-name" translate={false}>
      <Fitted text={name} />
    </bdi>
  );
}

export function Person(props: Props) {
  const { view, person, you } = props;
  const tally =
    view.phase === "gathering" && person.room_wins > 0 && words().people.roomWins(person.room_wins);
  const marks = [person.id === you && t().room.marks.you, markOf(props), tally].filter(Boolean);
  return (
    <span class="festival-person">
      <Portrait portrait={person.portrait} />
      <span>
        <Name name={person.name} /> {marks.length > 0 && <small>{marks.join(", ")}</small>}
      </span>
    </span>
  );
}
