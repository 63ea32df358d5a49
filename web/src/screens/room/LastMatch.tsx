import { replayPath } from "../../features/records/link";
import { expiredScore } from "../../features/room/lastScore";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";

export function LastMatch({ room }: { room: RoomView }) {
  const { rematch } = t().room;
  const replay = room.last_replay;
  if (!replay) return null;
  return (
    <div class="form">
      {expiredScore.value && replay.startsWith(expiredScore.value) && (
        <p role="status">{rematch.scoreWent}</p>
      )}
      <a class="button blue" href={replayPath(replay)}>
        <Icon name="play" /> {rematch.lastMatch}
      </a>
    </div>
  );
}
