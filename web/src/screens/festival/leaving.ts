import { personIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import type { LeavingWarning } from "../../features/people/Leaving";
import type { FestivalProps } from "./props";

/** What Sair would lose for good, away from one's own match, if anything. */
export function leavingWarning({ view, room }: FestivalProps): LeavingWarning | null {
  const { title, alone, organiser, playing } = words().leaving;
  if (view.phase === "over") return null;
  if (room.ends_if_you_leave) return { title, cost: alone };
  const heir = personIn(view, room.heir);
  if (heir) return { title, cost: organiser(heir.name) };
  return view.phase !== "gathering" && personIn(view, room.you)?.plays ? { title, cost: playing } : null;
}
