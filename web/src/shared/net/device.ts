// Several people on one device. Each has a number in `hello`, and the device's owner has 0.
import { remembered } from "../storage/preferences";
import type { Entrance } from "./entrance";

type Lead = readonly [code: string, companion: number];

/** Whom the page's own session speaks for in one room, once the device's owner has left it. */
export const lead = remembered<Lead | null>(
  "lead",
  null,
  (value) => Array.isArray(value) && typeof value[0] === "string" && Number.isInteger(value[1]),
);

/** Whoever comes with a nickname is the owner. */
export function companionFor(entrance: Entrance | null): number {
  const [code, companion = 0] = lead.peek() ?? [];
  return entrance?.[0] === "enter" && entrance[1] === code && !entrance[2] ? companion : 0;
}
