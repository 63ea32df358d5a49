import { Portrait } from "../../shared/cards/Portrait";
import { room } from "../../shared/net/connection";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { personOf } from "../people/everyone";
import { leaveAlone, leaveTogether, staying } from "./sessions";
import { words } from "./words";
import "./device.css";

/** Sair on a shared device: one of its people, or all of them. */
export function WhoLeaves({ onClose }: { readonly onClose: () => void }) {
  const [here, text] = [room.value, words().leaving];
  const { app, match } = t();
  if (!here) return null;
  const go = (companion: number) => {
    onClose();
    leaveAlone(here, companion);
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      {here.playing && <p>{text.cost}</p>}
      <div class="device-people">
        {staying.value.map(({ member, companion }) => {
          const { name = "", portrait = 1 } = personOf(here, member) ?? {};
          return (
            <button type="button" key={member} class="button" onClick={() => go(companion)}>
              <Portrait portrait={portrait} /> {text.only(name)}
            </button>
          );
        })}
      </div>
      <p>{text.everyone}</p>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {match.leaving.stay}
        </button>
        <button type="button" class="button primary" onClick={() => leaveTogether(here)}>
          {app.leave}
        </button>
      </div>
    </Dialog>
  );
}
