import { personOf } from "../../features/people/everyone";
import { words } from "../../features/people/words";
import { command } from "../../features/room/command";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { listOf } from "../../shared/text/format";
import { AskingButton } from "../../shared/ui/Question";

const MOST_NAMED = 2;

/** More people than seats: those who wait are told so, and the host is offered a festival. */
export function Overflow({ room }: { room: RoomView }) {
  const text = t().room.overflow;
  const waiting = room.members.filter(
    ({ id, name, present }) => name && present && !room.next_seats.some(({ member }) => member === id),
  );
  const isHost = room.may.includes("make_festival");
  if (isHost ? waiting.length === 0 : !waiting.some(({ id }) => id === room.you)) return null;

  const names = waiting.length > MOST_NAMED ? null : listOf(waiting.map(({ name }) => name));
  return (
    <section class="banner room-overflow" aria-label={text.label}>
      <p role="status">
        {isHost
          ? text.offer(names, waiting.length)
          : text.youWait(personOf(room, room.organisers[0] ?? null)?.name ?? null)}
      </p>
      {isHost && (
        <AskingButton
          class="button yellow"
          asks={words().makeFestival}
          onYes={() => command(["make_festival"])}
        >
          {words().makeFestival.yes}
        </AskingButton>
      )}
    </section>
  );
}
