// The person's cordel, as the server last told it. The browser keeps a copy only so that no screen waits.
import { batch, computed, untracked } from "@preact/signals";
import { secret } from "../../shared/net/identity";
import { whenServerAnswers } from "../../shared/net/reach";
import type { CordelAnswer, CordelView } from "../../shared/protocol.gen";
import { isStored, remembered } from "../../shared/storage/preferences";
import { askCordel } from "./api";
import { ownProfile, restoreProfile } from "./profile";

/** Where releases 1.0 and 1.1 kept the cordel. */
const EARLIER_KEYS = ["matches", "memory", "desafios", "road", "sung"] as const;
const LISTING_WAITS_MS = [100, 300, 1000, 3000, 8000];
/** The gateway may answer while the cordel's store is down, so each failure in a row doubles the wait. */
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

const EMPTY: CordelView = {
  matches: [],
  memory: [],
  desafios: [],
  road: 0,
  late_desafios: [],
  stanzas: [],
  sung: [],
  festivals: [],
  stars: [],
  day: "",
  played: 0,
  won: 0,
  streak: 0,
  longest_streak: 0,
  open_tries: [],
  merged: false,
  new_answers: [],
};

const hasItsShape = (value: unknown) =>
  Object.entries(EMPTY).every(
    ([name, empty]) => (value as Record<string, object> | null)?.[name]?.constructor === empty.constructor,
  );
const copy = remembered<CordelView | null>("cordel", null, hasItsShape);

/** Its `matches` and `desafios` are only the latest. */
export const cordel = computed(() => copy.value ?? EMPTY);

export const hasHistory = computed(() => {
  const { played, desafios, late_desafios, memory, road, festivals } = cordel.value;
  return played + desafios.length + late_desafios.length + memory.length + festivals.length + road > 0;
});

let asked = 0;
let heard = 0;
let migrating: Promise<unknown> | undefined;
let failures = 0;
let cancelRetry: (() => void) | undefined;

function retryIf(failed: boolean): void {
  cancelRetry?.();
  const wait = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  cancelRetry = failed ? whenServerAnswers(() => void refreshCordel(), wait) : undefined;
  failures = failed ? failures + 1 : 0;
}

/** Gives what the server holds now. If it doesn't say, gives null, and renews the copy once it is back. */
export async function refreshCordel(whole = false): Promise<CordelView | null> {
  if (EARLIER_KEYS.some(isStored)) {
    migrating ??= import("./migration").then(({ migrate }) => migrate(EARLIER_KEYS)).catch(() => null);
    await migrating;
    migrating = undefined;
  }
  const [turn, asker] = [++asked, secret.peek()];
  const reply = await askCordel<CordelAnswer>(whole ? "/whole" : "", untracked(ownProfile));
  if (!whole) retryIf("error" in reply);
  if ("error" in reply) return null;
  // An answer for a secret that was erased or replaced meanwhile must not be written back.
  if (asker !== secret.peek()) return secret.peek() ? refreshCordel(whole) : null;
  if (reply.value.erased) await (await import("./erase")).startAfresh();
  else if (turn > heard && !whole) {
    heard = turn;
    takeAnswer(reply.value);
  }
  return reply.value.cordel ?? EMPTY;
}

export function takeAnswer(answer: CordelAnswer): void {
  batch(() => {
    if (answer.secret) secret.value = answer.secret;
    if (answer.profile) restoreProfile(answer.profile);
    copy.value = answer.cordel;
  });
}

/** A table announces its end a moment before the cordel has it. */
export async function refreshUntilListed(match: string): Promise<void> {
  for (const ms of LISTING_WAITS_MS) {
    const { matches, desafios, late_desafios } = cordel.peek();
    if ([...matches, ...desafios, ...late_desafios].some(({ replay }) => replay.startsWith(match))) return;
    await new Promise((resolve) => setTimeout(resolve, ms));
    await refreshCordel();
  }
}
