// Calls a player back to the table, and notices when they return.
import { useEffect } from "preact/hooks";
import { listen } from "../../../shared/browser/listen";
import { titleAlert } from "../../../shared/page/title";
import type { MatchView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { isChoosingHere, isIdle, isTurnHere, players } from "../state/players";

export function useTitleAlert(view: MatchView): void {
  const { alerts } = t().match;
  const alert = isTurnHere(view) ? alerts.turn : isChoosingHere(view) ? alerts.mote : null;
  useEffect(() => {
    titleAlert.value = alert;
    return () => {
      titleAlert.value = null;
    };
  }, [alert]);
}

/** Any tap or key takes an idle player's seat back. */
export function useResume(view: MatchView): void {
  const idle = isIdle(view);
  useEffect(() => {
    if (!idle) return;
    return listen(["click", "keydown"], () => {
      for (const { send } of players.peek()) send(["resume", view.id]);
    });
  }, [idle, view.id]);
}
