import { useEffect, useRef } from "preact/hooks";
import { room as liveRoom } from "../../net/connection";
import { isSeated } from "../../net/session";
import { notify } from "../../page/Notices";
import type { RoomView } from "../../protocol.gen";
import { command } from "../../room/command";
import { expiredScore } from "../../room/lastScore";
import { missesRematch } from "../../room/leaving";
import { t } from "../../text";

/** The tap names its match, so the room keeps it even before it hears that the match has ended. */
export function Rematch({ room }: { readonly room: RoomView }) {
  const text = t().room.rematch;
  const asked = useRef(false);
  const { current: match } = useRef(room.match);

  useEffect(
    () => () => {
      const now = liveRoom.peek();
      if (asked.current || !now || now.match === match) return;
      expiredScore.value = match;
      if (now.playing) notify(t().room.rematch.scoreWent);
    },
    [match],
  );

  function again() {
    asked.current = command(["again", room.match]);
  }
  const [news, effect] = isSeated(room) ? [text.botPlays, text.takeOver] : [text.begun, text.watch];
  const missing = missesRematch(room);
  return (
    <div class="rematch">
      <div role="status">{missing && <p class="banner">{news}</p>}</div>
      <button type="button" class="button primary big explained" onClick={again}>
        {t().score.again} {missing && <small>{effect}</small>}
      </button>
    </div>
  );
}
