// Which day it is, by the server's clock. The device's date and time zone are never read.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { abortAfter } from "../../shared/net/timeout";
import { type Day, isDay } from "./day";

export interface Today {
  readonly day: Day;
  /** When the next day begins, by `performance.now()`. */
  readonly endsAt: number;
}

const RETRY_MS = 3000;
const TIMEOUT_MS = 10_000;
/** A sleeping device's timers stand still, and it may wake with no event. */
const RECHECK_MS = 60_000;
const SOONEST_MS = 250;

/** Null until the server has first answered. */
export const today = signal<Today | null>(null);
/** The last question went unanswered. */
export const todayUnknown = signal(false);

/** Keeps `today` current for as long as the component is on screen. */
export function useToday(): Today | null {
  useEffect(followToday, []);
  return today.value;
}

function followToday(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let following = true;
  async function check() {
    if (document.hidden && today.peek()) return;
    const left = await askToday();
    clearTimeout(timer);
    if (following) timer = setTimeout(check, Math.max(SOONEST_MS, Math.min(left ?? RETRY_MS, RECHECK_MS)));
  }
  void check();
  document.addEventListener("visibilitychange", check);
  return () => {
    following = false;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", check);
  };
}

/** Gives the time left in the day, or null if the server didn't say. */
export async function askToday(): Promise<number | null> {
  try {
    const { day, left_ms } = await (await fetch("/api/desafio", { signal: abortAfter(TIMEOUT_MS) })).json();
    if (!isDay(day)) throw new Error("refused");
    today.value = { day, endsAt: performance.now() + left_ms };
    todayUnknown.value = false;
    return left_ms;
  } catch {
    todayUnknown.value = true;
    return null;
  }
}
