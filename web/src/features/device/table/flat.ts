// The table for a tablet that lies between its players. No seat is nearer than another: they stand along two
// opposite edges, clockwise, each with a button under it.

import { type Box, box, share } from "../../match/layout/geometry";
import type { Layout } from "../../match/layout/layout";
import { largePanel, row } from "../../match/layout/panels";
import { sharedScreen } from "../../match/layout/screen";

/** In em, so that large words get the phone's table, which makes room for them. */
export const FLAT_SCREEN = "(min-width: 35em) and (min-height: 35em)";

const LEAST = { across: { width: 940, height: 660 }, upright: { width: 690, height: 900 } };
const [TOP, MARGIN, SEAT_W, SEAT_H, BUTTON, PROMPT, MIRROR] = [70, 12, 222, 190, 50, 68, 52];

interface FlatLayout extends Layout {
  /** The prompt again, upside down, for those on the far side. */
  readonly mirror: Box;
}

export function flatLayout(widthPx: number, heightPx: number, seats: number, slots: number): FlatLayout {
  const isAcross = widthPx > heightPx;
  const screen = sharedScreen(widthPx, heightPx, isAcross ? LEAST.across : LEAST.upright);
  const { width, height } = screen;
  const area = box(MARGIN, TOP, width - 2 * MARGIN, height - TOP - MARGIN);
  const { places, middle } = (isAcross ? inColumns : inRows)(area, seats);
  // As on a phone that is held the same way up.
  const strings = isAcross && slots > 6 ? 2 : 1;
  const centre = box(middle.x, middle.y + MIRROR + 8, middle.w, middle.h - MIRROR - PROMPT - 28);
  const [stageH, varalH] = share(centre.h, [150, 1], [strings * 110, strings]);
  const prompt = box(middle.x + 8, middle.y + middle.h - PROMPT, middle.w - 16, PROMPT);
  const groundY = prompt.y + PROMPT / 2;
  return {
    ...screen,
    seats: places.map((place) => largePanel({ ...place, h: place.h - BUTTON }, 1)),
    stage: box(middle.x + (middle.w - 440) / 2, centre.y, 440, stageH),
    varal: box(middle.x, centre.y + stageH, middle.w, varalH),
    strings,
    centre,
    ground: box(0, groundY, width, height - groundY),
    prompt,
    mirror: box(prompt.x, middle.y, prompt.w, MIRROR),
  };
}

export const buttonUnder = ({ x, y, w, h }: Box): Box => box(x, y + h + 7, w, BUTTON - 8);

function inColumns(area: Box, seats: number) {
  const column = (x: number, count: number) => {
    const pitch = area.h / count;
    const h = Math.min(SEAT_H + 20, pitch - 8);
    return Array.from({ length: count }, (_, at) => box(x, area.y + at * pitch + (pitch - h) / 2, SEAT_W, h));
  };
  const left = Math.ceil(seats / 2);
  return {
    places: [...column(area.x, left).reverse(), ...column(area.x + area.w - SEAT_W, seats - left)],
    middle: box(area.x + SEAT_W + 6, area.y, area.w - 2 * (SEAT_W + 6), area.h),
  };
}

function inRows(area: Box, seats: number) {
  const line = (y: number, count: number) => row(box(area.x, y, area.w, SEAT_H), count, SEAT_W + 30, 10);
  const bottom = Math.ceil(seats / 2);
  return {
    places: [...line(area.y + area.h - SEAT_H, bottom).reverse(), ...line(area.y + 4, seats - bottom)],
    middle: box(area.x, area.y + SEAT_H + 14, area.w, area.h - 2 * SEAT_H - 30),
  };
}
