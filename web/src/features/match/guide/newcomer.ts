// Someone who has yet to finish a match, and the way from wherever they are to the guided round.
import { computed, signal } from "@preact/signals";
import { room } from "../../../shared/net/connection";
import type { MatchView } from "../../../shared/protocol.gen";
import { cordel } from "../../cordel/store";
import { takeNickname } from "../../people/nickname";
import { joinRoom } from "../../room/join";
import { standingsOf } from "../score/ranking";

export const isNewcomer = computed(() => cordel.value.played === 0);

/** Whether or not its result has been noted yet. A replay's id begins with its match's. */
const isFirstMatch = ({ id }: MatchView): boolean =>
  cordel.value.matches.every(({ replay }) => replay.startsWith(id));

/** They lost their first match, with a third of the winner's score at the most. */
export function isHeavyFirstLoss(view: MatchView): boolean {
  const standings = standingsOf(view);
  const [winner, own] = [standings.find(({ won }) => won), standings.find(({ seat }) => seat === view.you)];
  return Boolean(winner && own && !own.won && own.total * 3 <= winner.total && isFirstMatch(view));
}

/** The room of friends that the learner stepped out of. It keeps their seat. */
export const roomBeforeLesson = signal<string | null>(null);

export const joinLesson = (nickname: string): void => joinRoom(["create", nickname, null, true]);

export function startLesson(): void {
  const here = room.peek();
  const amongBots = here?.alone && here.match !== null;
  roomBeforeLesson.value = here && !here.quick && !amongBots ? here.code : null;
  joinLesson(takeNickname());
}
