import { signal } from "@preact/signals";
import type { MatchView } from "../../../shared/protocol.gen";

const HINT_MS = 2500;

/** The position at which the middle of the hand was just tapped, which is a newcomer's first idea. */
export const middleTappedAt = signal<number | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function noteMiddleTap({ position }: MatchView): void {
  middleTappedAt.value = position;
  clearTimeout(timer);
  timer = setTimeout(() => {
    middleTappedAt.value = null;
  }, HINT_MS);
}
