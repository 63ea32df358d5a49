import { useEffect, useRef } from "preact/hooks";
import { send } from "../../net/connection";
import type { RoomView } from "../../protocol.gen";
import { command } from "../../room/command";
import { t } from "../../text";

/** The table can end a match before the room hears of it. The room ignores a tap until then, so it is repeated. */
export function Rematch({ room }: { readonly room: RoomView }) {
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current && !room.playing) send(["again"]);
  }, [room.playing]);
  const ask = () => {
    asked.current = command(["again"]);
  };
  return (
    <button type="button" class="button primary big" onClick={ask}>
      {t().score.again}
    </button>
  );
}
