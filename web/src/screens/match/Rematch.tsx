import type { RoomView } from "../../protocol.gen";
import { command } from "../../room/command";
import { t } from "../../text";

/** The tap names its match, so the room keeps it even before it hears that the match has ended. */
export function Rematch({ room }: { readonly room: RoomView }) {
  return (
    <button type="button" class="button primary big" onClick={() => command(["again", room.match])}>
      {t().score.again}
    </button>
  );
}
