import { useEffect } from "preact/hooks";
import { listen } from "./listen";

/**
 * Keeps the screen on until the returned function is called. A browser drops the lock whenever the page is hidden, and
 * WebKit grants a first one only just after a tap, so each tap asks again while there is none.
 */
function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;
  const isHeld = () => lock?.released === false;
  async function request() {
    if (document.hidden || isHeld()) return;
    // eslint-disable-next-line compat/compat -- a browser without it lets the screen sleep
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (wanted && !isHeld()) lock = granted;
    else void granted?.release();
  }
  void request();
  const stop = listen(["visibilitychange", "click", "keydown"], request);
  return () => {
    wanted = false;
    stop();
    void lock?.release();
  };
}

export function useWakeLock(wanted: boolean): void {
  useEffect(() => (wanted ? keepAwake() : undefined), [wanted]);
}
