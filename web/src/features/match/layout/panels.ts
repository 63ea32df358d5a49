// The panels of the other seats: how they stand around the table, and how each is divided.
import { type Box, box } from "./geometry";

export interface Fan extends Box {
  /** Other than fanned: `open` lays every card flat to be read, and `ends` gives the room to the two ends. */
  readonly spread?: "open" | "ends";
  /** The height at its bottom that the cards leave free, where large words label the ends. */
  readonly clear?: number;
}

export interface SeatBoxes {
  readonly panel: Box;
  readonly plate: Box;
  readonly fan: Fan;
  readonly pile: Box;
  /** A strip under the hand, which holds the points, the pile and the mote. */
  readonly foot?: Box;
}

const GAP = 4;

/** Equal panels across `area`, each centred in its share or, `apart`, pushed out to the edges. */
export function row(area: Box, count: number, widest: number, gap: number, apart = false): Box[] {
  const pitch = area.w / count;
  const w = Math.min(widest, pitch - gap);
  const first = apart ? gap / 2 : (pitch - w) / 2;
  const step = (area.w - 2 * first - w) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, at) => box(area.x + first + at * step, area.y, w, area.h));
}

export function rowsOf(count: number, columns: number): number {
  return 1 + Math.ceil(Math.max(0, count - columns) / 2);
}

/** Clockwise: up the left side, along the top row, and down the right. */
export function horseshoe(area: Box, count: number, columns: number, text: number): Box[] {
  const rows = rowsOf(count, columns);
  const h = area.h / rows;
  const line = (at: number) => box(area.x + 1, area.y + at * h + GAP / 2, area.w - 2, h - GAP);
  const widest = 130 + 50 * text;
  const onTop = count - 2 * (rows - 1);
  const top = row(line(0), onTop, widest, GAP);
  const sides = Array.from({ length: rows - 1 }, (_, at) =>
    row(line(at + 1), 2, onTop > 2 ? widest - 30 : widest, GAP, true),
  );
  const side = (at: number) => sides.flatMap((pair) => pair.slice(at, at + 1));
  return [...side(0).reverse(), ...top, ...side(1)];
}

/** A desktop's panel: the name and points on top, and the trincas beside the hand. */
export function largePanel(panel: Box, text: number): SeatBoxes {
  const { x, y, w, h } = panel;
  const plate = box(x, y, w, 44 * text);
  const [top, left, pileW] = [y + plate.h, h - plate.h, w * 0.3];
  return {
    panel,
    plate,
    fan: box(x + 2, top, w - pileW - 6, left - 1),
    pile: box(x + w - pileW - 4, top + 3, pileW, left - 7),
  };
}

export function compactPanelHeight(text: number): number {
  return 112 + 54 * (text - 1);
}

/** A phone's panel: the name, the two ends as large as they can be, and a foot for everything else. */
export function compactPanel(panel: Box, text: number): SeatBoxes {
  const { x, y, w, h } = panel;
  const spare = Math.min(8, Math.max(0, h - compactPanelHeight(text)) / 6);
  const plate = box(x, y, w, 30 + 26 * (text - 1) + spare);
  const footH = 23 + 10 * (text - 1) + spare;
  const foot = box(x, y + h - footH, w, footH);
  const [pointsW, moteW] = [6 + 32 * text, 13 + 10 * text];
  return {
    panel,
    plate,
    foot,
    fan: { ...box(x + 2, y + plate.h, w - 4, h - plate.h - footH), spread: "ends", clear: 16 * (text - 1) },
    pile: box(x + pointsW, foot.y + 2, w - pointsW - moteW - 2, footH - 4),
  };
}
