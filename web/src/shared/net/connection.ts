/** The page's own session, and all that a screen needs of it. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Command, FestivalView, RoomView } from "../protocol.gen";
import { remembered } from "../storage/preferences";
import { companionFor } from "./device";
import type { Seen } from "./entrance";
import { merged, ownSecret, recovering } from "./identity";
import { asShown } from "./people";
import { type Environment, type MatchFrame, Session, type Status } from "./session";

const isCode = (value: unknown) => typeof value === "string" && /^[A-Z]{5}$/.test(value);

/** What every session of this device has in common. */
export const browser: Environment = {
  dial: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`),
  secret: () => (recovering.peek() ? null : ownSecret()),
  merged: () => merged.peek(),
  hidden: () => document.hidden,
};

export const session = new Session({
  ...browser,
  companion: companionFor,
  leaving: remembered<readonly string[]>(
    "leaving",
    [],
    (codes) => Array.isArray(codes) && codes.every(isCode),
  ),
});

export const status: ReadonlySignal<Status> = session.status;
export const stalled: ReadonlySignal<boolean> = session.stalled;
export const room: ReadonlySignal<RoomView | null> = computed(() => asShown(session.room.value));
export const festival: ReadonlySignal<FestivalView | null> = computed(() =>
  asShown(session.festival.value?.view ?? null),
);
/** Several people are in the room at this device, so no secret may be on show. */
export const isShared = computed(() => (session.room.value?.device.length ?? 0) > 1);

/** False, and nothing is queued, unless the status is `online`. */
export const send = (command: Command): boolean => session.send(command);

/** Hands over each snapshot, news (in order, with no gap), refusal and reaction. Returns a function that stops it. */
export const subscribe = (listener: (frame: MatchFrame) => void): (() => void) =>
  session.subscribe((frame) => listener(asShown(frame)));

/** Names the last position that the page was told of, so that a short drop hides no reveal. */
export function provideSeen(seen: () => Seen | null): void {
  session.seen = seen;
}

/** Sair. Offline, the server is told when the page is next in touch. */
export const leave = (): void => session.leave();
