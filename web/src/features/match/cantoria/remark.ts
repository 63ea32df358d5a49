// When a bot answers in verse. It is given only what a spectator sees, so it can't tell of anything hidden.
import type { Event, MatchView, SeatView } from "../../../shared/protocol.gen";

type Topic = `${"my" | "their"}_${"second_trinca" | "slip"}`;

export interface PublicTable extends Pick<MatchView, "turn" | "showing"> {
  readonly seats: readonly Pick<SeatView, "occupant" | "trincas">[];
}

/** A slip on the third card is common, and a second trinca is not. */
const CHANCE = { second_trinca: 0.6, slip: 0.12 };

/** `table` is as it was before the event. `luck` is from 0 to 1. */
export function remarkOn(event: Event, table: PublicTable, luck: number): [seat: number, Topic] | undefined {
  const { turn, seats, showing } = table;
  if (turn === null) return undefined;
  const second = event[0] === "trinca" && seats[turn]?.trincas.length === 1 && event[3] === 1;
  const what = second ? "second_trinca" : event[0] === "miss" && showing.length === 3 ? "slip" : undefined;
  if (!what || luck >= CHANCE[what]) return undefined;
  const speaker = seats
    .map((_, after) => (turn + after) % seats.length)
    .find((at) => seats[at]?.occupant.bot);
  return speaker === undefined ? undefined : [speaker, `${speaker === turn ? "my" : "their"}_${what}`];
}
