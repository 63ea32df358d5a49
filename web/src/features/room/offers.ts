// Which requests to offer a latecomer. The room says who may ask, and the match which seats a bot is playing.
// The table decides each one, in `reseat` of `match/presence.py`: this only hides those that it would refuse.

import type { MatchView, MemberView, RoomView } from "../../shared/protocol.gen";
import { personOf } from "../people/everyone";

export function isBots({ seats }: MatchView, seat: number): boolean {
  const occupant = seats[seat]?.occupant;
  return Boolean(occupant?.bot) || occupant?.presence === "left";
}

/** A stand-in's seat can be had at once; a bot's, only if there is a round still to come. */
export function freeSeats(view: MatchView, room: RoomView): number[] {
  return view.seats.flatMap(({ occupant }, seat) => {
    const promised = room.members.some((member) => member.seat_granted && member.wants_seat === seat);
    const free = isBots(view, seat)
      ? view.round < view.rounds && !promised
      : ["stand_in", "idle"].includes(occupant.presence);
    return free && view.phase !== "over" ? [seat] : [];
  });
}

export const seatsOnOffer = (view: MatchView, room: RoomView): number[] =>
  room.may_ask_seat ? freeSeats(view, room) : [];

/** Someone with a seat in the running match can be claimed only once a stand-in has it. */
export function canBeClaimed(view: MatchView | null, room: RoomView, id: number): boolean {
  if (!view || !room.seats.some(({ member }) => member === id)) return true;
  return view.seats.some(({ occupant }) => occupant.member === id && occupant.presence === "stand_in");
}

export const peopleOnOffer = (view: MatchView | null, room: RoomView): MemberView[] =>
  room.claimable.filter((id) => canBeClaimed(view, room, id)).flatMap((id) => personOf(room, id) ?? []);
