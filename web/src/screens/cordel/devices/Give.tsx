import { useEffect, useState } from "preact/hooks";
import { askCordel } from "../../../features/cordel/api";
import { ownProfile } from "../../../features/cordel/profile";
import { QrCode } from "../../../features/room/invite/QrCode";
import { lastRoom } from "../../../features/room/lastRoom";
import { copy } from "../../../shared/browser/clipboard";
import type { Reply } from "../../../shared/net/api";
import { ownSecret } from "../../../shared/net/identity";
import { durationText } from "../../../shared/page/site";
import type { DeviceLink } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { Dialog } from "../../../shared/ui/Dialog";
import { words } from "../words";

function Shown({ code, left_ms }: DeviceLink) {
  const text = words().devices;
  const [copied, setCopied] = useState<boolean | null>(null);
  const link = `${location.origin}/meu-cordel#levar=${code}`;
  return (
    <>
      <p>{text.scan}</p>
      <div class="device-qr">
        <QrCode link={link} label={text.qr} />
      </div>
      <p class="device-code">{code.replace(/^.{5}/, "$& ")}</p>
      <button type="button" class="button blue" onClick={async () => setCopied(await copy(link))}>
        {text.copy}
      </button>
      <p role="status">{copied !== null && (copied ? text.copied : link)}</p>
      <p class="hint">{text.terms(durationText(left_ms, t().app.locale))}</p>
    </>
  );
}

/** Shows a link and its code, until they run out. */
export function Give({ onClose }: { readonly onClose: () => void }) {
  const text = words().devices;
  const [reply, setReply] = useState<Reply<DeviceLink> | "late" | null>(null);

  async function make() {
    setReply(null);
    ownSecret();
    const owner = { ...ownProfile(), room: lastRoom.peek() };
    setReply(await askCordel<DeviceLink>("/links", owner));
  }
  useEffect(() => void make(), []);

  const link = reply && reply !== "late" && "value" in reply ? reply.value : null;
  useEffect(() => {
    const timer = link ? setTimeout(() => setReply("late"), link.left_ms) : undefined;
    return () => clearTimeout(timer);
  }, [link]);

  return (
    <Dialog title={text.give} onClose={onClose}>
      {link && <Shown {...link} />}
      {!reply && <p>{t().app.loading}</p>}
      {reply && !link && (
        <>
          <p role="alert">{reply === "late" ? text.late : words().unreachable}</p>
          <button type="button" class="button primary" onClick={make}>
            {text.another}
          </button>
        </>
      )}
    </Dialog>
  );
}
