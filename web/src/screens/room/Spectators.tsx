import { RemoveButton } from "../../features/people/RemoveButton";
import { Bubble } from "../../features/reactions/Bubble";
import { Portrait } from "../../shared/cards/Portrait";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";

export function Spectators({ room }: { room: RoomView }) {
  const text = t().room;
  const watching = room.members.filter(
    (member) => member.present && !room.seats.some((seat) => seat.member === member.id),
  );
  if (watching.length === 0) return null;
  const named = watching.filter((member) => member.name);
  return (
    <section class="panel room-roll">
      <h2>{text.spectators}</h2>
      <ul>
        {named.map((member) => (
          <li key={member.id}>
            <Portrait portrait={member.portrait} />
            <bdi>{member.name}</bdi>
            <Bubble member={member.id} />
            {member.id === room.you && <b>{text.marks.you}</b>}
            {room.removable.includes(member.id) && (
              <RemoveButton class="button quiet square" room={room} person={member}>
                <Icon name="cross" />
              </RemoveButton>
            )}
          </li>
        ))}
        {watching.length > named.length && (
          <li>
            <Icon name="eye" /> {text.nameless(watching.length - named.length)}
          </li>
        )}
      </ul>
    </section>
  );
}
