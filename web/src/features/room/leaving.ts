import { isSeated } from "../../shared/net/session";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { personOf } from "../people/everyone";
import type { LeavingWarning } from "../people/Leaving";

type LeavingCost = "match" | "room" | "role" | "seat";

/** The others have begun the next match, while this page still shows the last one's score. */
export const missesRematch = (room: RoomView): boolean => room.playing && !personOf(room, room.you)?.ready;

/** What Sair would lose for good, between matches or on a score. Wins are kept, so they are no cost. */
export function costOfLeaving(room: RoomView): LeavingCost | null {
  if (room.quick || !isSeated(room)) return null;
  if (missesRematch(room)) return "match";
  // A match played alone leaves nothing behind that its replay doesn't keep.
  if (room.ends_if_you_leave) return room.match === null || room.former.length > 0 ? "room" : null;
  if (room.heir !== null) return "role";
  const waiting = room.members.some(
    ({ id, name }) => name && !room.seats.some(({ member }) => member === id),
  );
  return waiting ? "seat" : null;
}

export function leavingWarning(room: RoomView): LeavingWarning | null {
  const { title, costs } = t().room.leaving;
  const cost = costOfLeaving(room);
  if (cost === "role") return { title, cost: costs.role(personOf(room, room.heir)?.name ?? "") };
  return cost && { title, cost: costs[cost] };
}
