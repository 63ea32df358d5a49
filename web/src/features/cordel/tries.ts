// The Desafios that were begun and can go on.
import { isDay } from "../desafio/day";
import { cordel } from "./store";

/** The days' come oldest first, since those close soonest, and the free ones newest first. */
export function openTries(free: boolean): string[] {
  const names = cordel.value.open_tries;
  return free ? names.filter((name) => name.startsWith("livre-")).reverse() : names.filter(isDay);
}

/** The past day, or the challenge's id, whose try was begun last, of those that can go on. */
export const lastOpen = (prefix: "passado-" | "link-"): string | undefined =>
  cordel.value.open_tries
    .filter((name) => name.startsWith(prefix))
    .pop()
    ?.replace(prefix, "");

export const challengePath = (id: string): string => `/desafio/${id}`;
