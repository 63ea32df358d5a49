import { useRef } from "preact/hooks";
import { takeNickname } from "../../features/people/nickname";
import { joinAgain, joinRoom } from "../../features/room/join";
import { BIRD, GOAT, MOON, OX } from "../../shared/cards/pictures";
import { session } from "../../shared/net/connection";
import type { ExitReason } from "../../shared/net/session";
import { MessagePage } from "../../shared/page/MessagePage";
import { refusalText } from "../../shared/page/notices/refusal";
import { t } from "../../shared/text";
import { useLasting } from "../../shared/ui/useLasting";
import { EarlierResults } from "./EarlierResults";
import { Invitation } from "./Invitation";

function Refused({ code, exitReason }: { code: string; exitReason: ExitReason }) {
  const { app, home, trouble } = t();
  const gone = exitReason === "no_such_room" || exitReason === "ended";
  const final = gone || exitReason === "removed";
  const retry = () => (exitReason === "outdated" ? location.reload() : joinAgain(code));
  const picture = gone ? MOON : exitReason === "room_full" ? OX : GOAT;

  return (
    <MessagePage title={trouble.titles[exitReason] ?? trouble.title} picture={picture}>
      <p role="alert">{refusalText(exitReason)}</p>
      <EarlierResults code={code} />
      {!final && (
        <button type="button" class="button primary" onClick={retry}>
          {exitReason === "outdated" ? app.reload : trouble.retry}
        </button>
      )}
      {exitReason !== "outdated" && (
        <button
          type="button"
          class={final ? "button primary" : "button blue"}
          onClick={() => joinRoom(["create", takeNickname()])}
        >
          {home.create}
        </button>
      )}
      <a class="button" href="/">
        {trouble.goHome}
      </a>
    </MessagePage>
  );
}

/** Most links are answered sooner than this, and then show no waiting screen at all. */
const QUIET_MS = 300;

function Connecting() {
  if (!useLasting(true, QUIET_MS)) return null;
  return (
    <MessagePage title={t().room.entering} picture={BIRD}>
      <p>{t().room.enteringText}</p>
    </MessagePage>
  );
}

/** A room's address before the room has let us in, or after it has put us out. */
export function RoomEntry({ code }: { code: string }) {
  const exitReason = session.exitReason.value;
  // The last answer stays up while the next one is awaited, so the form keeps its focus.
  const last = useRef(exitReason);
  last.current = exitReason ?? last.current;
  const shown = last.current;

  if (shown === "nickname_needed" || shown === "bad_nickname") {
    return <Invitation code={code} refused={exitReason === "bad_nickname"} />;
  }
  return shown && shown !== "left" ? <Refused code={code} exitReason={shown} /> : <Connecting />;
}
