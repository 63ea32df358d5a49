import { listOf } from "../../shared/text/format";
import { nameOf, placeName } from "../match/names";
import { placeOf } from "../match/state/place";
import type { Seating } from "../match/variant";
import { words } from "./words";

export const moveName = (seating: Seating, move: string): string =>
  placeName(seating, placeOf(move)).replace(/ (?=\d+$)/, "\u00a0");

/** A move in the middle of a sentence. */
export function askedName(seating: Seating, move: string): string {
  const { source, at } = placeOf(move);
  const text = words().asked;
  if (source === "v") return text.slot(at + 1);
  return at === seating.you ? text.ownEnd[source] : text.endOf[source](nameOf(seating, at));
}

/** "a 2ª do varal e a menor de Zé (2×)". */
export function routeName(seating: Seating, moves: readonly string[]): string {
  const asked = [...new Set(moves)].map((move) => {
    const times = moves.filter((other) => other === move).length;
    return askedName(seating, move) + (times > 1 ? `\u00a0(${times}×)` : "");
  });
  return listOf(asked);
}
