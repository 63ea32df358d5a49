import type { MatchView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { nameOf } from "../names";

/** The teacher's last words, by how the learner's round went. */
export function lessonEnding(view: MatchView): string {
  const text = t().guide.ending;
  const [own, winners] = [view.seats[0], view.verdict?.winners ?? []];
  if (own?.occupant.presence === "idle") return text.idle;
  if (!winners.includes(0)) return text.lost(nameOf(view, winners[0] ?? 1));
  return own?.trincas.includes(own.mote ?? 0) ? text.byMote : text.byTrincas;
}
