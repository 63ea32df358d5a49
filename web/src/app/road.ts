import { effect } from "@preact/signals";
import { live } from "../match/state/live";
import { room } from "../net/connection";
import { keepStopsWon, stopWonAt } from "../records/road";

/** A win counts as soon as the server tells it, even if the page is closed before the score is on screen. */
export function followRoad(): void {
  effect(() => {
    const stop = live.value && room.value && stopWonAt(live.value, room.value);
    if (stop) keepStopsWon(stop);
  });
}
