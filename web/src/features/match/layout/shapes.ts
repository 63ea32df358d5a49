// Shares a screen between the parts of the table. In every shape the order is the same, from the top:
// the other seats, clockwise; the stage, where revealed cards are held up; the varal; the ground, with your seat.

import { type Box, box, share } from "./geometry";
import { compactPanelHeight, horseshoe, row, rowsOf, type SeatBoxes } from "./panels";

export interface Needs {
  readonly width: number;
  readonly height: number;
  readonly others: number;
  readonly slots: number;
  /** How much larger than usual the words are, from 1 to 2. */
  readonly text: number;
  /** Something else has the centre. */
  readonly covered: boolean;
}

export interface Parts {
  readonly height: number;
  readonly barRows: number;
  readonly others: readonly Box[];
  readonly near: SeatBoxes;
  readonly stage: Box;
  readonly varal: Box;
  readonly strings: number;
  /** The stage and the varal together, which the choice of a mote covers. */
  readonly centre: Box;
  readonly ground: Box;
  readonly prompt: Box;
  readonly mote: Box;
}

const BAR = 44;
/** Words larger than this need wider seats, and rows of their own in the bar and on the ground. */
export const LARGE_TEXT = 1.15;

/** The prompt and a small stage share one band, so that the seats and the varal have the rest. */
export function tall({ width, height: screenH, others, slots, text, covered }: Needs): Parts {
  const [large, more, narrow] = [text > LARGE_TEXT, text - 1, width < 560];
  const columns = large ? Math.floor(width / 170) : 3;
  const [rows, strings] = [rowsOf(others, columns), slots > 6 && narrow ? 2 : 1];
  const barRows = large && narrow ? 2 : 1;
  const top = BAR + 40 * (barRows - 1);
  const bands = [
    [rows * compactPanelHeight(text), rows * 2.2],
    [80 + (narrow ? 70 : 10) * more, 0.7],
    [strings * (92 + 18 * more) + 4 + (covered ? 170 * more : 0), strings * 1.6],
    [large ? 116 + 54 * more : 102, 1],
  ] as const;
  const height = Math.max(screenH, top + bands.reduce((sum, [least]) => sum + least, 0));
  const [seatsH, bandH, varalH, groundH] = share(height - top, ...bands);
  const band = box(0, top + seatsH, width, bandH);
  const stageW = Math.min(width * 0.46, bandH * 2.3);
  const promptW = Math.min(width - stageW - 8, 300 * text);
  const left = (width - stageW - promptW - 8) / 2 + 4;
  const promptH = covered ? 44 + 20 * more : bandH - 8;
  const ground = box(0, height - groundH, width, groundH);
  const centreY = band.y + promptH + 6;
  return {
    height,
    barRows,
    others: horseshoe(box(0, top, width, seatsH), others, columns, text),
    prompt: box(left, band.y + 4, covered ? width - 2 * left : promptW, promptH),
    stage: box(left + promptW + 1, band.y, stageW, bandH),
    varal: box(0, band.y + bandH, width, varalH - 8),
    strings,
    centre: box(0, centreY, width, ground.y - centreY - 6),
    ground,
    ...(large ? underItsPlate(ground, text) : besideItsPlate(ground)),
  };
}

function besideItsPlate(ground: Box): Pick<Parts, "near" | "mote"> {
  const [top, h] = [ground.y + 2, ground.h - 4];
  const plateH = Math.max(64, h * 0.6);
  return {
    near: {
      panel: ground,
      plate: box(3, top, 72, plateH),
      pile: box(4, top + plateH + 1, 70, Math.min(46, h - plateH - 2)),
      fan: box(77, top, ground.w - 138, h),
    },
    mote: box(ground.w - 61, top, 58, h),
  };
}

function underItsPlate(ground: Box, text: number): Pick<Parts, "near" | "mote"> {
  const w = Math.min(ground.w, 640) - 8;
  const [x, plateH, moteW] = [(ground.w - w) / 2, 28 * text + 2, 22 + 38 * text];
  const [top, h] = [ground.y + 2 + plateH, ground.h - plateH - 4];
  return {
    near: {
      panel: ground,
      plate: box(x, ground.y + 2, w - 120, plateH),
      pile: box(x + w - 116, ground.y + 4, 116, plateH - 4),
      fan: { ...box(x, top, w - moteW, h), clear: 16 * (text - 1) },
    },
    mote: box(x + w - moteW, top, moteW, h),
  };
}

export function low({ width, height, others, slots, text }: Needs): Parts {
  const [seatsH, middleH, groundH] = share(height - BAR, [112, 1.4], [102, 1.2], [86, 1]);
  const stageW = width * (slots > 6 ? 0.26 : 0.3);
  const ground = box(0, height - groundH, width, groundH);
  const [top, h] = [ground.y + 2, groundH - 4];
  const promptW = width * 0.31;
  return {
    height,
    barRows: 1,
    others: horseshoe(box(0, BAR, width, seatsH), others, others, text),
    stage: box(width - stageW - 2, BAR + seatsH, stageW, middleH - 8),
    varal: box(0, BAR + seatsH, width - stageW - 2, middleH - 8),
    strings: 1,
    centre: box(0, BAR + seatsH, width, middleH - 4),
    ground,
    prompt: box(width - promptW - 4, top + 1, promptW, h - 2),
    near: {
      panel: ground,
      plate: box(4, top, 124, 42),
      pile: box(5, top + 44, 110, h - 45),
      fan: box(130, top, width - promptW - 200, h),
    },
    mote: box(width - promptW - 68, top, 58, h),
  };
}

export function wide({ width, height, others, text }: Needs): Parts {
  const more = text - 1;
  const [seatsH, stageH, varalH, groundH] = share(
    height - BAR,
    [144 + 44 * more, 1.4],
    [138, 2],
    [130, 2],
    [154, 1.5],
  );
  const middle = width / 2;
  const span = Math.min(width - 24, others === 2 ? 960 : 1160);
  const panels = row(
    box(middle - span / 2, BAR + 22, span, seatsH - 24),
    others,
    others > 3 ? 216 : 250,
    14,
    true,
  );
  // The seats that stand clear of the stage come down beside it, to close the circle.
  const drop = (panel: Box) =>
    Math.abs(panel.x + panel.w / 2 - middle) > 200 + panel.w / 2 ? stageH * 0.7 : 0;
  const rise = others === 2 ? seatsH * 0.45 : 0;
  const ground = box(0, height - groundH, width, groundH);
  const [top, h] = [ground.y + 36, groundH - 40];
  return {
    height,
    barRows: 1,
    others: panels.map((panel) => ({ ...panel, y: panel.y + drop(panel) })),
    stage: box(middle - 200, BAR + seatsH + 4 - rise, 400, stageH + rise - 4),
    varal: box(middle - 450, BAR + seatsH + stageH - 10, 900, varalH - 8),
    strings: 1,
    centre: box(middle - 210, BAR + seatsH + 4 - rise, 420, stageH + varalH + rise - 26),
    ground,
    prompt: box(middle - 240, ground.y - 14, 480, 46),
    near: {
      panel: ground,
      plate: box(middle - 440, ground.y + 24 - 30 * more, 196, 46 * text),
      pile: box(middle - 440, ground.y + 78, 150, 62),
      fan: box(middle - 230, top, 460, h),
    },
    mote: box(middle + 290, ground.y + 14, 84, groundH - 20),
  };
}
