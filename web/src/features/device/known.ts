// The people who have played at this device. A name keeps its number, so its wins are there if it comes back.
import { nickname, remembered } from "../../shared/storage/preferences";
import { wearing } from "../people/portrait";
import { sendAs } from "./sessions";

const MAX_REMEMBERED = 12;
const MAX_NUMBER = 2 ** 31;

type Known = readonly [name: string, companion: number, portrait?: number];

const isKnown = (entry: unknown) =>
  Array.isArray(entry) && typeof entry[0] === "string" && Number.isInteger(entry[1]);

/** The latest first. */
export const known = remembered<readonly Known[]>(
  "companions",
  [],
  (value) => Array.isArray(value) && value.every(isKnown),
);

const isSame = (one: string, other: string) =>
  one.localeCompare(other, "pt", { sensitivity: "accent" }) === 0;

/** `taken` are the numbers in the room now: a namesake of someone who is there is another person. */
export function numberFor(name: string, taken: readonly number[]): number {
  const people: readonly Known[] = [[nickname.peek(), 0], ...known.peek()];
  const found = people.find(([other, number]) => isSame(name, other) && !taken.includes(number));
  return found?.[1] ?? 1 + Math.floor(Math.random() * (MAX_NUMBER - 1));
}

export function forgetName(companion: number): void {
  known.value = known.peek().filter(([, number]) => number !== companion);
}

export function rememberName(name: string, companion: number): void {
  if (companion === 0) return;
  const entry = known.peek().find(([, number]) => number === companion) ?? ([name, companion] as const);
  forgetName(companion);
  known.value = [entry, ...known.peek()].slice(0, MAX_REMEMBERED);
}

/** Changes a companion's portrait, and keeps it for when they come back. */
export function wear(companion: number, portrait: number): void {
  sendAs(companion, wearing(portrait));
  known.value = known
    .peek()
    .map((entry) => (entry[1] === companion ? [entry[0], companion, portrait] : entry));
}
