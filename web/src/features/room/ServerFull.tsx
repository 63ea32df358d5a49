import { OX, pictureOf } from "../../shared/cards/pictures";
import { session } from "../../shared/net/connection";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";

const giveUp = () => session.end("busy");

/** Over whichever screen asked, which stays as it was. It is not lazy: a full server has enough to send. */
export function ServerFull() {
  if (!session.turnedAway.value) return null;
  const { full } = t().trouble;
  return (
    <Dialog title={full.title} onClose={giveUp}>
      <img class="message-page-picture" src={pictureOf(OX)} alt="" />
      <p role="alert">{full.text}</p>
      <button type="button" class="button" onClick={giveUp}>
        {full.giveUp}
      </button>
    </Dialog>
  );
}
