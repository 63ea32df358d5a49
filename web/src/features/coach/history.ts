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
