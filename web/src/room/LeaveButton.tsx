import { useState } from "preact/hooks";
import { leave } from "../net/connection";
import type { RoomView } from "../protocol.gen";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { costOfLeaving } from "./leaving";

/** Sair, away from the table. It asks first only when it would cost something. */
export function LeaveButton({ room }: { readonly room: RoomView }) {
  const [asking, setAsking] = useState(false);
  const { app, match, room: text } = t();
  const cost = costOfLeaving(room);
  const stay = () => setAsking(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={cost ? () => setAsking(true) : leave}>
        <Icon name="leave" />
        {app.leave}
      </button>
      {asking && (
        <Dialog title={text.leaving.title} onClose={stay}>
          {cost && <p>{text.leaving.costs[cost]}</p>}
          <div class="dialog-actions">
            <button type="button" class="button" onClick={stay}>
              {match.leaving.stay}
            </button>
            <button type="button" class="button primary" onClick={leave}>
              {app.leave}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
