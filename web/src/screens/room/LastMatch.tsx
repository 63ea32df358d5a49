import type { RoomView } from "../../protocol.gen";
import { expiredScore } from "../../room/lastScore";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";

export function LastMatch({ room }: { room: RoomView }) {
  const { rematch } = t().room;
  const replay = room.last_replay;
  if (!replay) return null;
  return (
    <div class="form">
      {expiredScore.value && replay.startsWith(expiredScore.value) && (
        <p role="status">{rematch.scoreWent}</p>
      )}
      <a class="button blue" href={`/partida/${replay}`}>
        <Icon name="play" /> {rematch.lastMatch}
      </a>
    </div>
  );
}
