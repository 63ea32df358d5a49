import type { MatchView, RoomView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { ClaimRequest } from "../../people/Claims";
import { HostQuestion } from "../../people/HostQuestion";
import { freeSeats } from "../../room/offers";
import { nameOf } from "../names";

/** Asks the host about one latecomer at a time, and only about a request that can still be granted. */
export function SeatRequest({ view, room }: { readonly view: MatchView; readonly room: RoomView }) {
  const free = freeSeats(view, room);
  const asker = room.members.find(
    (member) =>
      room.requests.includes(member.id) && free.includes(member.wants_seat ?? -1) && member.claims === null,
  );
  if (!asker) return <ClaimRequest view={view} room={room} />;
  return (
    <HostQuestion
      question={t().match.watching.request(asker.name, nameOf(view, asker.wants_seat ?? 0))}
      answer={(granted) => ["answer_ask", asker.id, granted]}
    />
  );
}
