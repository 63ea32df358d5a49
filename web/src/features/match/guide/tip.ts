// A line of help at each new kind of step, for a newcomer who has sat down at a real table. Nothing waits for it.
import type { Catalogue } from "../../../shared/text";
import { isYourTurn } from "../state/players";
import type { Scene } from "../state/scene";

type TipKind = keyof Catalogue["guide"]["tips"];

export interface Tip {
  readonly kind: TipKind;
  readonly match: string;
  readonly round: number;
}

function kindOf({ view, ending }: Scene): TipKind | null {
  if (view.phase === "choosing") return view.offer.length > 0 ? "mote" : null;
  if (ending) return ending;
  if (isYourTurn(view)) return view.showing.length === 0 ? "first" : "second";
  return view.seats[view.you ?? 0]?.mote_dead ? "deadMote" : "watch";
}

/** The tips given, with the scene's own at the end if it is of a new kind. */
export function withTip(given: readonly Tip[], scene: Scene): readonly Tip[] {
  const kind = kindOf(scene);
  if (!kind || given.some((tip) => tip.kind === kind)) return given;
  return [...given, { kind, match: scene.view.id, round: scene.view.round }];
}

/** A tip stays until the next one or the round's end, so the table doesn't jump under a finger. */
export function shownTip(given: readonly Tip[], { view }: Scene): TipKind | undefined {
  const latest = given[given.length - 1];
  return latest?.match === view.id && latest.round === view.round ? latest.kind : undefined;
}
