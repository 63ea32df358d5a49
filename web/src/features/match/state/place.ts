// Where a card lives. Cards have places, not ids, so this is all that a page knows about one.
import type { Reveal } from "../../../shared/protocol.gen";

type Source = "min" | "max" | "v";

/** Slot `at` of the varal, or the card `depth` in from one end of seat `at`'s hand. */
export interface Place {
  readonly source: Source;
  readonly at: number;
  readonly depth: number;
}

export interface PlacedCard extends Place {
  readonly card: number;
}

/** The place that `move` asks for, given what the turn has shown already. */
export function placeOf(move: string, showing: readonly Reveal[] = []): Place {
  const source = move.replace(/\d+$/, "") as Source;
  const depth = showing.filter(([, asked]) => asked === move).length;
  return { source, at: Number(move.slice(source.length)), depth };
}

export function placedCards(showing: readonly Reveal[]): PlacedCard[] {
  return showing.flatMap(([, move, card], order) =>
    card === null ? [] : [{ ...placeOf(move, showing.slice(0, order)), card }],
  );
}

/** Counted from the left of a hand of `cards`. */
export function indexInHand({ source, depth }: Place, cards: number): number {
  return source === "min" ? depth : cards - 1 - depth;
}

export function keyOf({ source, at, depth }: Place): string {
  return `${source}${at}.${depth}`;
}
