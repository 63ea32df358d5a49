import { useEffect, useRef } from "preact/hooks";
import { command } from "../../features/room/command";
import { expiredScore } from "../../features/room/lastScore";
import { missesRematch } from "../../features/room/leaving";
import { room as liveRoom } from "../../shared/net/connection";
import { isSeated } from "../../shared/net/session";
import { notify } from "../../shared/page/notices/toast";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";

interface Props {
  readonly room: RoomView;
  /** The score offers something better to do next. */
  readonly secondary: boolean;
}

/** The tap names its match, so the room keeps it even before it hears that the match has ended. */
export function Rematch({ room, secondary }: Props) {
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

  function again(dealAtOnce: boolean) {
    asked.current = command(dealAtOnce ? ["again", room.match, true] : ["again", room.match]);
  }
  const [news, effect] = isSeated(room) ? [text.botPlays, text.takeOver] : [text.begun, text.watch];
  const missing = missesRematch(room);
  return (
    <div class="rematch">
      <div role="status">{missing && <p class="banner">{news}</p>}</div>
      <button
        type="button"
        class={secondary ? "button explained" : "button primary big explained"}
        onClick={() => again(room.alone)}
      >
        {t().score.again} {missing && <small>{effect}</small>}
      </button>
      {room.alone && !room.stop && (
        <button type="button" class="button quiet rematch-change" onClick={() => again(false)}>
          {t().score.changeTable}
        </button>
      )}
    </div>
  );
}
