import { Portrait } from "../../shared/cards/Portrait";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";

/** Wins across this room's matches, once there has been one. */
export function Wins({ room }: { room: RoomView }) {
  if (room.matches_played === 0) return null;
  const { tally } = t().room;
  const ranked = [
    ...room.members.filter(({ name }) => name),
    ...room.former.filter(({ wins }) => wins > 0),
  ].sort((a, b) => b.wins - a.wins);
  return (
    <section class="panel room-roll">
      <h2>
        {tally.title} <small>{tally.played(room.matches_played)}</small>
      </h2>
      <ol>
        {ranked.map((member) => (
          <li key={member.id}>
            <Portrait portrait={member.portrait} />
            <bdi>{member.name}</bdi>
            {member.wins > 0 && member.wins === ranked[0]?.wins && <Icon name="crown" />}
            <b>{tally.wins(member.wins)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
