// The guided round's teacher. It knows the set deal (`peleja.wire.presets.guided`), and reads the rest from the scene,
// so it keeps up with a reload and with a learner who taps elsewhere. Every legal move stays open.
import { useEffect, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { nameOf } from "../names";
import { isYourTurn } from "../state/players";
import type { Scene } from "../state/scene";

export interface Lesson {
  readonly words: string;
  /** The move to point at. */
  readonly move?: string | undefined;
  /** Points only after the learner has had time to remember. */
  readonly quiz?: boolean;
}

const THINK_MS = 5000;
const MOTE_MOVES: Record<number, readonly [end: string, third: string]> = {
  3: ["min0", "v1"],
  10: ["max0", "v4"],
};

export const isLearner = ({ guided, you }: MatchView): boolean => guided && you === 0;

export function useLesson(scene: Scene): Lesson | null {
  const lesson = isLearner(scene.view) ? lessonOf(scene) : null;
  const quiz = lesson?.quiz ?? false;
  const [stuck, setStuck] = useState(false);
  useEffect(() => {
    setStuck(false);
    const thinking = quiz ? setTimeout(() => setStuck(true), THINK_MS * scene.view.pace) : undefined;
    return () => clearTimeout(thinking);
  }, [quiz]);
  return lesson && quiz && !stuck ? { words: lesson.words } : lesson;
}

export function lessonOf(scene: Scene): Lesson {
  const { view } = scene;
  const text = t().guide;
  if (view.phase === "choosing") return { words: view.offer.length > 0 ? text.choose : text.goal };
  const own = view.seats[0];
  const mote = own?.mote ?? 0;
  const holdsOnes = view.hand[0] === 1;
  if (!isYourTurn(view)) return { words: holdsOnes || own?.mote_dead ? text.watch : text.watchMote(mote) };

  const cards = view.showing.map(([, , card]) => card ?? 0);
  const [first = 0] = cards;
  if (scene.ending === "timeout") return { words: text.watch };
  if (cards.some((card) => card !== first)) return { words: text.missed };
  if (cards.length === 3) return { words: first === mote ? text.won : text.trinca };

  const plan = planOf(scene, mote, first);
  const followed = view.showing.every(([, move], order) => move === plan[order]?.move);
  return (followed && plan[cards.length]) || { words: first ? text.astray(first) : text.free };
}

/** A turn's lessons, one to a card: first a miss, then a trinca, then the mote. */
function planOf({ view }: Scene, mote: number, first: number): Lesson[] {
  const text = t().guide;
  if (view.position === view.showing.length) {
    return [
      { words: text.firstReveal, move: "v0" },
      { words: text.secondReveal(first), move: "v2" },
    ];
  }
  if (view.hand[0] === 1) {
    return [
      { words: text.ownEnd, move: "min0" },
      { words: text.sameEnd, move: "min0" },
      { words: text.otherEnd(nameOf(view, 1)), move: "min1" },
    ];
  }
  const moves = view.hand.includes(mote) && MOTE_MOVES[mote];
  if (!moves) return [];
  const show = { words: text.showMote(mote), move: moves[0] };
  return [show, show, { words: text.recall(mote), move: moves[1], quiz: true }];
}
