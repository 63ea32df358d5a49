// The table for a TV. No seat is the viewer's own, so they stand in two columns, clockwise from the bottom left,
// and the middle is left to the stage and the varal.

import { type Box, box, share } from "../../features/match/layout/geometry";
import { type Layout, layoutOf } from "../../features/match/layout/layout";
import type { SeatBoxes } from "../../features/match/layout/panels";
import { sharedScreen } from "../../features/match/layout/screen";

const LEAST = { width: 880, height: 495 };
const [TOP, GROUND, COLUMN, MARGIN, GAP, PLATE] = [68, 60, 222, 12, 10, 46];
const TALLEST_SEAT = 190;

export interface ScreenLayout extends Layout {
  /** With an odd number of seats: the place that none takes. */
  readonly spare: Box | undefined;
}

export function screenLayout(
  widthPx: number,
  heightPx: number,
  seats: number,
  slots: number,
  covered = false,
): ScreenLayout {
  // An upright screen has no room for two columns.
  if (widthPx <= heightPx)
    return { ...layoutOf(widthPx, heightPx, { seats, near: 0, slots, covered }), spare: undefined };
  const screen = sharedScreen(widthPx, heightPx, LEAST);
  const { width, height } = screen;
  const ground = box(0, height - GROUND, width, GROUND);
  const area = box(MARGIN, TOP, width - 2 * MARGIN, ground.y - TOP - MARGIN);
  const rows = Math.ceil(seats / 2);
  const panels = [...column(area, area.x, rows).reverse(), ...column(area, width - MARGIN - COLUMN, rows)];
  const centre = box(area.x + COLUMN + 4, area.y, area.w - 2 * (COLUMN + 4), area.h);
  // As on an upright phone, so that a card is remembered in the same place on both.
  const strings = slots > 6 ? 2 : 1;
  const [stageH, varalH] = share(centre.h, [strings > 1 ? 173 : 206, 1], [strings > 1 ? 179 : 134, 1]);
  return {
    ...screen,
    seats: panels.slice(0, seats).map(seatBoxes),
    spare: panels[seats],
    stage: box(centre.x, centre.y, centre.w, stageH),
    varal: box(centre.x - 4, centre.y + stageH, centre.w + 8, varalH + 3),
    strings,
    centre,
    ground,
    prompt: box(MARGIN, ground.y + 4, area.w, GROUND - 8),
  };
}

function column(area: Box, x: number, rows: number): Box[] {
  const pitch = (area.h + GAP) / rows;
  const h = Math.min(TALLEST_SEAT, pitch - GAP);
  return Array.from({ length: rows }, (_, row) =>
    box(x, area.y + row * pitch + (pitch - GAP - h) / 2, COLUMN, h),
  );
}

/** The name on top, and the trincas under the hand or, where the panel is low, beside it. */
function seatBoxes(panel: Box): SeatBoxes {
  const { x, y, w, h } = panel;
  const plate = box(x, y, w, PLATE);
  const [top, left] = [y + PLATE, h - PLATE];
  if (left > 110) {
    const pileH = left * 0.38;
    const pile = box(x + 10, y + h - pileH - 5, w - 20, pileH);
    return { panel, plate, fan: box(x + 2, top + 2, w - 4, left - pileH - 5), pile };
  }
  const pileW = 82;
  const pile = box(x + w - pileW - 6, top + 5, pileW, left - 11);
  return { panel, plate, fan: box(x + 2, top, w - pileW - 10, left - 1), pile };
}
