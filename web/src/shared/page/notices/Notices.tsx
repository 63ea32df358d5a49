import { useEffect, useRef } from "preact/hooks";
import { status } from "../../net/connection";
import { obstacle, outOfTouch } from "../../net/reach";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";
import { useLasting } from "../../ui/useLasting";
import { OperatorNotice } from "./OperatorNotice";
import { toast } from "./toast";

/** A gap that closes faster than this isn't worth a flash. */
const BLIP_MS = 700;

/** What the page has to say over any screen. A lost connection takes its room from the screen's top. */
export function Notices() {
  const { app } = t();
  const lost = useLasting(outOfTouch.value, BLIP_MS);
  const bar = useRef<HTMLElement>(null);

  // The table is fixed to the window, so it must be told how much room is left.
  useEffect(() => {
    const observer = new ResizeObserver(() =>
      document.body.style.setProperty("--notices-height", `${bar.current?.offsetHeight}px`),
    );
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, []);

  return (
    <aside ref={bar} class="notices" aria-label={app.notices}>
      <div role="status">
        {lost && (
          <p class="connection">
            <Icon name="clock" /> {status.value === "connecting" ? app.connecting : app.reconnecting}{" "}
            {obstacle.value && app.obstacles[obstacle.value]}
          </p>
        )}
      </div>
      <OperatorNotice />
      {toast.value && <p class="panel notice">{toast.value}</p>}
    </aside>
  );
}
