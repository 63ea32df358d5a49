import { t } from "../../../shared/text";
import { awaited, nameOf, subjectOf } from "../names";
import { isIdle, isYourTurn } from "../state/players";
import type { Scene } from "../state/scene";

/** What the page knows beyond the scene. */
interface PromptContext {
  /** The middle of the hand was just tapped. */
  readonly middleTapped?: boolean;
  /** Cards missed in a drop are on show. */
  readonly recalling?: boolean;
}

/** What to do now, in one sentence. */
export function promptText({ view, ending }: Scene, { middleTapped, recalling }: PromptContext = {}): string {
  const text = t().match.prompt;
  const card = view.showing[0]?.[2];
  const turn = view.turn ?? 0;
  if (isIdle(view)) return text.idle;
  if (view.pacing.paused || (view.asleep && view.pacing.choice !== "step")) return text.asleep;
  if (view.phase === "choosing") {
    if (view.offer.length > 0) return text.choose;
    const names = awaited(view);
    return names ? text.waitingFor(names) : text.choosing;
  }
  if (ending === "trinca") return text.trinca(subjectOf(view, turn), card ?? 0);
  if (ending) return text[ending];
  // The card that ends a turn is still on its way to the stage, and the prompt must not give it away.
  const paired = view.showing[1]?.[2] === card;
  if (isYourTurn(view)) {
    if (middleTapped) return text.endsOnly;
    if (card) return paired ? text.third(card) : text.second(card);
    return recalling ? text.missedYourTurn : text.first;
  }
  if (recalling) return text.missed;
  if (!card) return text.turnOf(nameOf(view, turn));
  return (paired ? text.seeksThird : text.seeks)(nameOf(view, turn), card);
}
