// A newcomer's first turns. The teacher knows only what the player sees, so its advice gives nothing away.

import { words } from "../../features/desafio/words";
import type { Lesson } from "../../features/match/guide/lesson";
import type { Scene } from "../../features/match/state/scene";

const MIDDLE = 6;
const LEAST_TURNS = 3;
const MOST_TURNS = 8;

/** Null once they have had a few turns and closed a trinca, or have had many. */
export function desafioLesson({ view }: Scene): Lesson | null {
  const text = words().lesson;
  const turns = view.solo?.turns ?? "";
  if (turns.length >= (turns.includes("o") ? LEAST_TURNS : MOST_TURNS)) return null;

  const cards = view.showing.map(([, , card]) => card ?? 0);
  const [card] = cards;
  if (!card) {
    if (turns.length === 0) return { words: text.open, move: "min0" };
    return turns.length === 1
      ? { words: text.varal, move: `v${view.varal.indexOf(true)}` }
      : { words: text.remember };
  }
  if (cards.some((other) => other !== card)) return { words: text.missed };
  if (cards.length === 3) return { words: text.trinca };

  for (const [end, inwards] of [
    ["min0", view.hand],
    ["max0", [...view.hand].reverse()],
  ] as const) {
    const asked = view.showing.filter(([, move]) => move === end).length;
    if (asked > 0 && inwards[asked] === card) return { words: text.sameEnd(card), move: end };
  }
  if (turns.length > 0) return { words: cards.length === 2 ? text.third(card) : text.seek(card) };
  const end = card <= MIDDLE ? "min" : "max";
  if (view.showing.some(([, move]) => move === `${end}1`)) return { words: text.third(card) };
  return { words: (end === "min" ? text.low : text.high)(card), move: `${end}1` };
}
