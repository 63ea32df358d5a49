// What a match asks of the device while it is on screen.
import { useEffect } from "preact/hooks";
import { send } from "../../net/connection";
import { titleAlert } from "../../page/title";
import type { MatchView } from "../../protocol.gen";
import { t } from "../../text";
import { isYourTurn } from "./narration";

export function useTitleAlert(view: MatchView): void {
  const { alerts } = t().match;
  const alert = isYourTurn(view) ? alerts.turn : view.offer.length > 0 ? alerts.mote : null;
  useEffect(() => {
    titleAlert.value = alert;
    return () => {
      titleAlert.value = null;
    };
  }, [alert]);
}

/** The browser drops the lock whenever the page is hidden, and may refuse it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

export function isIdle({ you, seats, phase }: MatchView): boolean {
  return you !== null && phase !== "over" && seats[you]?.occupant.presence === "idle";
}

/** Any tap or key takes an idle player's seat back. */
export function useResume(view: MatchView): void {
  const idle = isIdle(view);
  useEffect(() => {
    if (!idle) return;
    const resume = () => send(["resume", view.id]);
    const listening = new AbortController();
    for (const sign of ["click", "keydown"]) addEventListener(sign, resume, { signal: listening.signal });
    return () => listening.abort();
  }, [idle, view.id]);
}
