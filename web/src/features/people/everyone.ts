import { computed } from "@preact/signals";
import { festival, room } from "../../shared/net/connection";
import type { MemberView, RoomView } from "../../shared/protocol.gen";

/** What a room's member and a festival's have in common. */
export type Someone = Pick<
  MemberView,
  "id" | "name" | "portrait" | "present" | "wins" | "claims" | "removed"
>;

/** Everyone who is or has been at this code. A festival's `room` frame has only the people of one table. */
export const everyone = computed<readonly Someone[]>(
  () => festival.value?.standings ?? (room.value ? [...room.value.members, ...room.value.former] : []),
);

export const someone = (id: number | null | undefined): Someone | undefined =>
  everyone.value.find((person) => person.id === id);

export const personOf = (room: RoomView, id: number | null): MemberView | undefined =>
  [...room.members, ...room.former].find((person) => person.id === id);
