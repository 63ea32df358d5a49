// Reloads the page for a new release. Two releases in a rollout must never make it reload in a loop.
import { wasCutOff, whenServerAnswers } from "../net/reach";

const TRIED = "peleja.v1.reloaded";

export const ownRelease = () => document.querySelector<HTMLMetaElement>("meta[name=peleja-release]")?.content;

let reloading = false;

/** A second reload would cancel the first, which on a slow line may be about to arrive. */
function reload(): void {
  if (!reloading) location.reload();
  reloading = true;
}

/** Reloads, unless this tab has already done so from this release for this reason. */
export function reloadOnce(reason: string): void {
  const attempt = `${ownRelease()}>${reason};`;
  try {
    const tried = sessionStorage.getItem(TRIED) ?? "";
    if (tried.includes(attempt)) return;
    sessionStorage.setItem(TRIED, tried + attempt);
  } catch {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (arrival?.type !== "navigate") return;
  }
  reload();
}

export const reloadWhenServerAnswers = (afterMs: number) => whenServerAnswers(reload, afterMs);

/**
 * A chunk failed to load, and a browser remembers that for as long as the page lives. Either the server was out
 * of reach, or a new release has replaced the chunk. Returns a function that stops it.
 */
export function recoverFromLostChunk(): () => void {
  return whenServerAnswers(() => (wasCutOff ? reload() : reloadOnce("chunk")));
}
