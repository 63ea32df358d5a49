// What a player does. One action is in flight at a time, and nothing is queued.
import { computed, signal } from "@preact/signals";
import { status, subscribe } from "../../../shared/net/connection";
import type { MatchFrame } from "../../../shared/net/session";
import { notify } from "../../../shared/page/notices/toast";
import type { MatchView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { director, live } from "./live";
import { playerAt, players } from "./players";

/** Names the question that was last answered, until the server moves on from it. */
const answered = signal<string | null>(null);
const lastMove = signal<string | undefined>(undefined);

const question = computed(() => {
  const view = live.value;
  const choosing = players.value.filter((player) => player.view.offer.length > 0).length;
  return view && [view.id, view.round, view.phase, view.position, choosing].join();
});

/** The screen shows the server's present, and the server hasn't had an answer to it. */
export const canAct = computed(() => {
  const [view, scene] = [live.value, director.scene.value];
  if (!view || !scene || view.pacing.paused || status.value !== "online" || answered.value === question.value)
    return false;
  return scene.ending === null && scene.view.position === view.position && scene.view.phase === view.phase;
});

export const legalMoves = computed(() => {
  const [shown, mover] = [director.scene.value?.view, playerAt(live.value?.turn ?? null)?.view];
  const isCurrent = mover?.position === shown?.position && mover?.showing.length === shown?.showing.length;
  const offered = canAct.value && isCurrent ? mover?.legal : "";
  return offered ? offered.split(" ") : [];
});

/** The move that is on its way to the table. */
export const askedMove = computed(() => (answered.value === question.value ? lastMove.value : undefined));

export const followAnswers = () => subscribe(hearAnswer);

/** Lets the player act again after a snapshot or a refusal. */
export function hearAnswer(frame: MatchFrame): void {
  if (frame[0] === "snapshot") answered.value = null;
  if (frame[0] !== "refused" || !["play", "keep", "proceed"].includes(frame[2])) return;
  // A stale answer was to a question that has passed, and the news of that is on its way.
  if (frame[1] === "stale") return;
  answered.value = null;
  notify(t().match.refused);
}

export function play({ id, position, turn }: MatchView, move: string): void {
  answer(() => playerAt(turn)?.send(["play", id, position, move]), move);
}

export function keep({ id, round, you }: MatchView, mote: number): void {
  answer(() => playerAt(you)?.send(["keep", id, round, mote]));
}

export function proceed({ id, round }: MatchView): void {
  answer(() => players.value.filter(({ send }) => send(["proceed", id, round])).length > 0);
}

function answer(send: () => boolean | undefined, move?: string): void {
  if (!canAct.value || !send()) return;
  lastMove.value = move;
  answered.value = question.value;
}
