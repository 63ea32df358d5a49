import { useState } from "preact/hooks";
import type { RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Banner } from "../../shared/ui/Banner";
import { Dialog } from "../../shared/ui/Dialog";
import { command } from "../room/command";
import { ClaimButtons, ClaimRequest, useOwnClaim } from "./Claims";
import { someone } from "./everyone";
import { words } from "./words";

interface Props {
  readonly room: RoomView;
}

/** For someone who came back under another name. */
export function SayWhoIAm({ room }: Props) {
  const [choosing, setChoosing] = useState(false);
  const text = words().returning;
  const people = room.claimable.flatMap((id) => someone(id) ?? []);
  const close = () => setChoosing(false);
  if (people.length === 0 || room.namesake !== null || someone(room.you)?.claims !== null) return null;
  return (
    <Banner class="room-aside" label={text.title}>
      <p>{text.question}</p>
      <button type="button" class="button" onClick={() => setChoosing(true)}>
        {text.open}
      </button>
      {choosing && (
        <Dialog title={text.title} onClose={close}>
          <p>{text.how(someone(room.approver)?.name ?? null)}</p>
          <ClaimButtons people={people} onAsked={close} />
          <p class="hint">{text.byLink}</p>
        </Dialog>
      )}
    </Banner>
  );
}

/** One tap for whoever typed an absent person's name, and then what the claim waits for. */
function OwnClaim({ room }: Props) {
  const [waiting, withdraw] = useOwnClaim(room);
  const text = words().returning;
  const namesake = someone(room.namesake);
  if (waiting) {
    return (
      <Banner key="waiting" label={text.title}>
        <p role="status">{waiting}</p>
        <button type="button" class="button" onClick={withdraw}>
          {t().match.watching.withdraw}
        </button>
      </Banner>
    );
  }
  if (!namesake) return null;
  return (
    <Banner key="namesake" label={text.title}>
      <p>{text.areYou(namesake.name)}</p>
      <button type="button" class="button" onClick={() => command(["claim", namesake.id])}>
        {t().room.claim.iAm(namesake.name)}
      </button>
    </Banner>
  );
}

/** The claims that you may answer, and your own. */
export function Claims({ room }: Props) {
  return (
    <>
      <ClaimRequest view={null} room={room} />
      <OwnClaim room={room} />
    </>
  );
}
