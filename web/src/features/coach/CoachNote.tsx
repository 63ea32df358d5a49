// What the coach says over the replay, at the move that one of its links led to.
import { useEffect } from "preact/hooks";
import { LAMP, pictureOf } from "../../shared/cards/pictures";
import type { MissedTrinca, Reveal, TurningPoint } from "../../shared/protocol.gen";
import { percent } from "../../shared/text/format";
import { announce } from "../../shared/ui/announce";
import { indexInHand, type PlacedCard, placedCards } from "../match/state/place";
import type { Faces } from "../match/table/model";
import type { Seating } from "../match/variant";
import type { Moment } from "../records/moments";
import type { RecordSource } from "../records/source";
import { useAnswer } from "../records/useAnswer";
import { askedName, routeName } from "./names";
import { reviewOf } from "./reviews";
import { words } from "./words";

type Note = MissedTrinca | TurningPoint;

/** The note on `seat`'s move at `position`, from just before that move until its turn is over. */
export function useNote(
  source: RecordSource,
  seat: number | null,
  position?: number,
  moment?: Moment,
): Note | null {
  const wanted = seat !== null && position !== undefined;
  const [answer] = useAnswer(() => (wanted ? reviewOf(source, seat) : null), [source, seat, wanted]);
  if (!wanted || !moment || !answer || "failure" in answer || moment.seat !== seat) return null;
  const turnBegan = moment.position - moment.showing.length;
  if (position < turnBegan || position > moment.position) return null;
  const { missed_trincas, turning_points } = answer.value;
  return [...missed_trincas, ...turning_points].find((note) => note.position === position) ?? null;
}

/** What the note points at, in its places: the rest of a missed trinca, or the card that forte would ask for. */
export function cardsOf(note: Note, showing: readonly Reveal[], faces: Faces): PlacedCard[] {
  const moves = "moves" in note ? note.moves : [note.suggested];
  const asked = placedCards([...showing, ...moves.map((move): Reveal => [0, move, 0, "goes_on"])]);
  return asked.slice(showing.length).map((place) => {
    const hand = faces.hands[place.at] ?? [];
    const known = place.source === "v" ? faces.varal[place.at] : hand[indexInHand(place, hand.length)];
    return { ...place, card: "moves" in note ? note.number : (known ?? 0) };
  });
}

export function CoachNote({ note, seating }: { readonly note: Note; readonly seating: Seating }) {
  const { missed, turning } = words();
  const sentence =
    "moves" in note
      ? `${note.deduced ? `${missed.deducedNote} ` : ""}${missed.note(note.number, routeName(seating, note.moves))}`
      : turning.note(
          askedName(seating, note.played),
          percent(note.played_odds),
          askedName(seating, note.suggested),
          percent(note.suggested_odds),
        );
  useEffect(() => announce(sentence), [sentence]);
  return (
    <p class="banner coach-note">
      <img src={pictureOf(LAMP)} alt="" />
      {sentence}
    </p>
  );
}
