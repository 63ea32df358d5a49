import type { MemoryResult } from "../../shared/protocol.gen";

/** One match is a noisy measure, so each point of the curve pools this many. */
export const POOLED = 5;

/** The share of known cards that were found, from 0 to 1. */
export function shareOf(results: readonly MemoryResult[]): number {
  const sum = (field: "found" | "chances") => results.reduce((total, result) => total + result[field], 0);
  return sum("found") / Math.max(1, sum("chances"));
}

/** For each match, the share over it and the ones just before it. */
export const trendOf = (results: readonly MemoryResult[]): number[] =>
  results.map((_, at) => shareOf(results.slice(Math.max(0, at + 1 - POOLED), at + 1)));
