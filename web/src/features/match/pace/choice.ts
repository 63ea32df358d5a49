// The pace belongs to the browser. Each match that allows a choice is told of it.
import { computed, effect } from "@preact/signals";
import { status } from "../../../shared/net/connection";
import type { PaceChoice } from "../../../shared/protocol.gen";
import { isBoolean, remembered } from "../../../shared/storage/preferences";
import { live } from "../state/live";
import { players, sendForAll } from "../state/players";

export const PACES: readonly PaceChoice[] = ["step", "slow", "normal", "fast"];

/** Until a pace is chosen, the stored switch `hurry` stands for one. */
export const chosenPace = remembered<PaceChoice>(
  "pace",
  remembered("hurry", false, isBoolean).peek() ? "fast" : "normal",
  (value) => PACES.includes(value as PaceChoice),
);

/** What the server lets this viewer do to the match's pace. Null for a spectator, and at the end. */
export const ownPacing = computed(() => {
  const view = live.value;
  return view && players.value.length > 0 && view.phase !== "over" ? view.pacing : null;
});

export function followPace(): void {
  const toTell = computed(() => {
    const pacing = ownPacing.value;
    const differs = pacing?.may_choose && pacing.choice !== chosenPace.value && status.value === "online";
    return differs ? `${live.value?.id} ${chosenPace.value}` : null;
  });
  effect(() => {
    const match = toTell.value && live.peek()?.id;
    if (match) sendForAll(["choose_pace", match, chosenPace.peek()]);
  });
}
