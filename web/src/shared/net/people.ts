// People as this page shows them. Everything from the server that has people in it passes through `asShown`,
// so no screen has to know that a name is hidden, or how an emblem is sent.

import { remembered } from "../storage/preferences";
import { t } from "../text";

/** What the server puts in place of the name of someone who was removed. */
const REMOVED_NAME = "•••";

/** Portraits up to this number are faces, and the next six are emblems. */
export const FACES = 6;

type Hidden = readonly [name: string, alias: string];

const isHidden = (entry: unknown) =>
  Array.isArray(entry) && entry.length === 2 && entry.every((part) => typeof part === "string");

export const hiddenNames = remembered<readonly Hidden[]>(
  "hidden-names",
  [],
  (value) => Array.isArray(value) && value.every(isHidden),
);

/** A copy in which each person, at any depth, has the name and the portrait to be shown. */
export function asShown<T>(told: T): T {
  if (Array.isArray(told)) return told.map(asShown) as T;
  if (typeof told !== "object" || told === null) return told;
  if (!("name" in told && "portrait" in told)) {
    return Object.fromEntries(Object.entries(told).map(([key, value]) => [key, asShown(value)])) as T;
  }
  const alias = hiddenNames.value.find(([name]) => name === told.name)?.[1];
  const name = told.name === REMOVED_NAME ? t().room.removedName : (alias ?? told.name);
  return { ...told, name, portrait: Number(told.portrait) + ("emblem" in told && told.emblem ? FACES : 0) };
}
