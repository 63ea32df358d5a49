// A person's own results, which their cordel keeps.
import { computed } from "@preact/signals";
import type { MemoryResult } from "../../shared/protocol.gen";
import { askCordel } from "../cordel/api";
import { cordel, hasHistory, refreshCordel, refreshUntilListed } from "../cordel/store";

/** Oldest first. */
export const results = computed(() => cordel.value.memory);

export async function keepResult(result: MemoryResult): Promise<void> {
  if (results.peek().some(({ match }) => match === result.match)) return;
  if (!hasHistory.peek()) await refreshUntilListed(result.match);
  await askCordel("/memory", result);
  await refreshCordel();
}

/** The share of known cards that were found, from 0 to 1. */
export function shareOf(results: readonly MemoryResult[]): number {
  const sum = (field: "found" | "chances") => results.reduce((total, result) => total + result[field], 0);
  return sum("found") / Math.max(1, sum("chances"));
}
