import type { ExitReason } from "../../net/session";
import { t } from "../../text";

/** A newer server may give a reason that this page has no words for. */
export function refusalText(reason: ExitReason): string {
  const { reasons } = t().trouble;
  return reasons[reason] ?? reasons.unavailable;
}
