// Finds out why the page is out of touch with the server.
import { computed, effect, signal } from "@preact/signals";
import { session, stalled, status } from "./connection";
import { abortAfter } from "./timeout";

const FIRST_CHECK_MS = 1_000;
const CHECK_MS = 3_500;
const ANSWER_MS = 2_000;
/** As long as the service worker waits for a page. */
const SLOW_ANSWER_MS = 10_000;

/** No answer at all; pages pass but sockets don't; or the server answers that it can't play. */
type Obstacle = "network" | "sockets" | "server";

/** A page that waits at a full server knows why, and must not add to the load by asking. */
const dialling = computed(
  () => !session.turnedAway.value && (status.value === "connecting" || status.value === "reconnecting"),
);
const diagnosis = signal<Obstacle | null>(null);

/** While this holds, what the page shows may be stale, and no clock may be shown running. */
export const outOfTouch = computed(() => dialling.value || stalled.value);
export const obstacle = computed(() => (stalled.value ? "server" : diagnosis.value));

/** The server's answer over plain HTTP, or null if none came in time. */
export const askServer = (withinMs: number): Promise<Response | null> =>
  fetch("/?reach", { method: "HEAD", cache: "no-store", signal: abortAfter(withinMs) }).catch(() => null);

/** The server has been out of reach at some time since this page loaded. */
export let wasCutOff = false;

/**
 * Asks until the server answers, one question at a time, and then calls `back` once. It first waits `afterMs`,
 * or less if the network returns or the page is shown. Returns a function that stops it.
 */
export function whenServerAnswers(back: () => void, afterMs = 0): () => void {
  let [wanted, asking] = [true, false];
  let timer = setTimeout(ask, afterMs);

  async function ask() {
    if (asking || document.hidden) return;
    asking = true;
    clearTimeout(timer);
    const answered = (await askServer(SLOW_ANSWER_MS))?.ok;
    asking = false;
    wasCutOff ||= !answered;
    if (!wanted) return;
    if (answered) {
      stop();
      back();
    } else timer = setTimeout(ask, CHECK_MS);
  }

  function stop() {
    wanted = false;
    clearTimeout(timer);
    removeEventListener("online", ask);
    document.removeEventListener("visibilitychange", ask);
  }

  addEventListener("online", ask);
  document.addEventListener("visibilitychange", ask);
  return stop;
}

async function diagnose(): Promise<Obstacle> {
  if (session.socket.heard) return "server";
  const answer = await askServer(ANSWER_MS);
  if (!answer) return "network";
  return answer.status >= 500 ? "server" : "sockets";
}

export function findObstacles(): void {
  effect(() => {
    diagnosis.value = null;
    if (!dialling.value) return;
    let timer: ReturnType<typeof setTimeout> | null = setTimeout(check, FIRST_CHECK_MS);
    let before: Obstacle | null = null;

    async function check() {
      const found = await diagnose();
      if (timer === null) return;
      // A server that has only just come back gets until the next check to take the socket and answer on it.
      diagnosis.value = found === "network" || found === before ? found : null;
      before = found;
      timer = setTimeout(check, CHECK_MS);
    }

    return () => {
      clearTimeout(timer ?? undefined);
      timer = null;
    };
  });
}
