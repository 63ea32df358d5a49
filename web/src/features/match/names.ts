// Phrases that the table, the prompt and the screen reader all build from a view.

import type { SeatView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { listOf } from "../../shared/text/format";
import type { Place } from "./state/place";
import { type Seating, variantOf } from "./variant";

export const nameOf = (view: Seating, seat: number): string => variantOf(view).nameOf(view, seat);

/** The subject of a sentence: "Você" for your own seat. */
export function subjectOf(view: Seating, seat: number): string {
  return seat === view.you ? t().table.you : nameOf(view, seat);
}

export function placeName(view: Seating, { source, at }: Pick<Place, "source" | "at">): string {
  const text = t().table;
  if (source === "v") return text.slot(at + 1);
  return at === view.you ? text.ownEnd[source] : text.endOf[source](nameOf(view, at));
}

/** The people whom the table is waiting for, or null where they are too many, or too few, to name in a line. */
export function awaited({ seats }: { readonly seats: readonly SeatView[] }): string | null {
  const people = seats.filter(
    ({ occupant }) => !occupant.bot && ["here", "away"].includes(occupant.presence),
  );
  const names = people.filter(({ ready }) => !ready).map(({ occupant }) => occupant.name);
  return names.length === 1 || names.length === 2 ? listOf(names) : null;
}
