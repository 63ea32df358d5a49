import { shareOf } from "../../features/coach/history";
import type { MemoryResult } from "../../shared/protocol.gen";

/** One match is a noisy measure, so each point of the curve pools this many. */
export const POOLED = 5;

/** For each match, the share over it and the ones just before it. */
export const trendOf = (results: readonly MemoryResult[]): number[] =>
  results.map((_, at) => shareOf(results.slice(Math.max(0, at + 1 - POOLED), at + 1)));
