// A Desafio's record names nobody. So a list that links to one says whose it is, and how to get back.
import type { RecordSource } from "./source";

interface Origin {
  readonly playedBy: string;
  readonly backPath: string;
  readonly backLabel: string;
}

let latest: readonly [replay: string, origin: Origin] | undefined;

export function setOrigin(replay: string, origin: Origin): void {
  latest = [replay, origin];
}

export const originOf = (source: RecordSource): Origin | undefined =>
  latest?.[0] === source ? latest[1] : undefined;
