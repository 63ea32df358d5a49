import { useState } from "preact/hooks";
import { MAX_SEATS, type RoomView } from "../../shared/protocol.gen";
import { Dialog } from "../../shared/ui/Dialog";
import { PersonForm } from "./PersonForm";
import { words } from "./words";
import "./device.css";

/** "Mais alguém neste aparelho", wherever one more person could have a seat. */
export function AddPerson({ room }: { readonly room: RoomView }) {
  const [asking, setAsking] = useState(false);
  const seated = room.seats.filter(({ member }) => member !== null).length;
  const isOffered = !room.quick && room.device.length > 0 && seated < MAX_SEATS;
  const close = () => setAsking(false);
  return (
    <>
      {isOffered && (
        <button type="button" class="button add-person" onClick={() => setAsking(true)}>
          {words().add}
        </button>
      )}
      {asking && (
        <Dialog title={words().add} onClose={close}>
          <PersonForm room={room} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
