import { signal } from "@preact/signals";
import { status, subscribe } from "../net/connection";
import { t } from "../text";
import { announce } from "../ui/announce";
import { Icon } from "../ui/Icon";
import { useLasting } from "../ui/useLasting";

const NOTICE_MS = 6_000;
/** A gap that closes faster than this isn't worth a flash. */
const BLIP_MS = 250;
const SLOW_MS = 800;
/** The table and the forms word these commands' refusals themselves. */
const WORDED_ELSEWHERE = ["play", "keep", "proceed", "resume", "enter", "sync", "visibility", "ping", "pong"];

const notice = signal<string | null>(null);
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, and says it to a screen reader. */
export function notify(sentence: string): void {
  notice.value = sentence;
  announce(sentence);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.value = null;
  }, NOTICE_MS);
}

export function showRefusals(): void {
  subscribe((frame) => {
    if (frame[0] !== "refused" || WORDED_ELSEWHERE.includes(frame[2])) return;
    notify(t().trouble.reasons[frame[1]] ?? t().trouble.reasons.unavailable);
  });
}

/** What the page has to say over any screen. It never takes a tap. */
export function Notices() {
  const now = status.value;
  const waiting = useLasting(now === "reconnecting", BLIP_MS);
  const dialling = useLasting(now === "connecting", SLOW_MS);

  return (
    <aside class="notices" aria-label={t().app.notices}>
      <div role="status">
        {(waiting || dialling) && (
          <p class="panel notice warning">
            <Icon name="clock" /> {waiting ? t().app.reconnecting : t().app.connecting}
          </p>
        )}
      </div>
      {notice.value && <p class="panel notice">{notice.value}</p>}
    </aside>
  );
}
