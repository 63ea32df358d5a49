import { useWakeLock } from "../../shared/browser/wakeLock";
import { OX, pictureOf } from "../../shared/cards/pictures";
import { session } from "../../shared/net/connection";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";

const giveUp = () => session.end("busy");

/** Over whichever screen asked, which stays as it was. It is not lazy: a full server has enough to send. */
export function ServerFull() {
  const waiting = session.turnedAway.value;
  // A phone that fell asleep would stop trying.
  useWakeLock(waiting);
  if (!waiting) return null;
  const { full } = t().trouble;
  return (
    <Dialog title={full.title} onClose={giveUp} ignoresBackdrop>
      <img class="message-page-picture" src={pictureOf(OX)} alt="" />
      <p role="alert">{full.text}</p>
      <p class="banner">
        <Icon name="clock" /> {full.waiting}
      </p>
      <button type="button" class="button" onClick={giveUp}>
        {full.giveUp}
      </button>
    </Dialog>
  );
}
