import { signal } from "@preact/signals";
import { session } from "../../shared/net/connection";
import type { Entrance } from "../../shared/net/entrance";

const asked = signal<Entrance | null>(null);

/** Whether a way in of this kind was taken and is still unanswered. */
export const isJoining = (way: Entrance[0]): boolean =>
  session.status.value === "connecting" && asked.value?.[0] === way;

/** The same, for the ways that lead to a waiting room. A "create" with more than a nickname starts at once. */
export const isJoiningPeople = (): boolean =>
  isJoining("enter") || isJoining("quick") || (isJoining("create") && asked.value?.length === 2);

/** Takes a way into a room. A second tap on the same one, while it is unanswered, makes no second room. */
export function joinRoom(entrance: Entrance): void {
  if (isJoining(entrance[0]) && String(asked.peek()) === String(entrance)) return;
  asked.value = entrance;
  session.join(entrance);
}

/** A drain ends Jogar agora's room, so whoever waited in it starts again. */
export function joinAgain(code: string): void {
  const last = asked.peek();
  joinRoom(last?.[0] === "quick" && session.exitReason.peek() === "server_full" ? last : ["enter", code]);
}
