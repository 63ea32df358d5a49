// Where each card lies within a layout, and the targets that ask for them.
import { indexInHand, type Place } from "../state/place";
import { type Box, box, CARD_RATIO, type Pose } from "./geometry";
import { isCompact, type Layout } from "./layout";
import type { Fan } from "./panels";

export const TARGET = 40;
/** Still a `TARGET` in pixels when a banner has shrunk the smallest table. */
const END_TARGET = 45;

/** Card `index` of a fan of `cards`. Your own fan is flatter, so that its corners can be read. */
export function fanPose(whole: Fan, cards: number, index: number, near: boolean): Pose {
  const fan = { ...whole, h: whole.h - (whole.clear ?? 0) };
  const gaps = Math.max(1, cards - 1);
  if (fan.spread === "open") return openPose(fan, cards, index);
  if (fan.spread === "ends") return endsPose(fan, cards, index);
  const widest = near ? fan.w / Math.max(3.4, 1.16 + 0.37 * gaps) : fan.w * 0.36;
  const w = Math.min((fan.h - (near ? 18 : 13)) / CARD_RATIO, widest);
  const step = Math.min(w * (near ? 0.92 : 0.5), (fan.w - w * (near ? 1.16 : 1.45)) / gaps);
  const offset = (index - (cards - 1) / 2) * step;
  const bend = offset / (fan.w / 2);
  const y = fan.y + fan.h / 2 - (near ? 6 : 3) + bend * bend * (near ? 9 : 7);
  return { x: fan.x + fan.w / 2 + offset, y, w, tilt: bend * (near ? 6 : 14) };
}

/** The two ends stay in their corners all round. The cards that can't be asked for are a small fan between. */
function endsPose(fan: Box, cards: number, index: number): Pose {
  const end = Math.min((fan.h - 5) / CARD_RATIO, (fan.w - 30) / 2);
  const [x, y] = [fan.x + fan.w / 2, fan.y + fan.h / 2];
  const between = fan.w - 4 - 2 * end;
  const offset = index - (cards - 1) / 2;
  if (index === 0 || index === cards - 1)
    return { x: x + (Math.sign(offset) * (between + end)) / 2, y, w: end, tilt: 0 };
  const w = Math.min(end * 0.52, between * 0.56);
  const step = Math.min(w * 0.45, (between - w * 1.3 - 2) / Math.max(1, cards - 3));
  const bend = offset / Math.max(2, cards - 3);
  return { x: x + offset * step, y: y - end * 0.2 + bend * bend * 8, w, tilt: bend * 22 };
}

/** Whole cards, in one row or in two, whichever makes them larger. */
function openPose(fan: Box, cards: number, index: number): Pose {
  const widthIn = (rows: number) =>
    Math.min((fan.w - 2) / Math.ceil(cards / rows) - 1, ((fan.h - 4) / rows - 1) / CARD_RATIO);
  const rows = widthIn(2) > widthIn(1) * 1.1 ? 2 : 1;
  const [w, most] = [Math.min(widthIn(rows), fan.w / 4), Math.ceil(cards / rows)];
  const row = Math.floor(index / most);
  // A second row that is shorter keeps to the right, where the hand's highest card belongs.
  const column = index - row * (cards - most);
  return {
    x: fan.x + fan.w / 2 + (column - (most - 1) / 2) * (w + 1),
    y: fan.y + fan.h / 2 + (row - (rows - 1) / 2) * (w * CARD_RATIO + 1),
    w,
    tilt: 0,
  };
}

/** Half of another seat's fan; in your own, where the middle cards mean something, only the end. */
export function endTarget(fan: Fan, cards: number, place: Place, near: boolean): Box {
  const side = place.source === "min" ? -1 : 1;
  const middle = fan.x + fan.w / 2;
  const end = fanPose(fan, cards, indexInHand({ ...place, depth: 0 }, cards), near);
  const next = fanPose(fan, cards, indexInHand(place, cards), near);
  const inner = near ? Math.max(0, side * (next.x - middle) - next.w * (side < 0 ? 0.3 : 0.5)) : 0;
  const reach = near ? side * (end.x - middle) + end.w * 0.62 : fan.w / 2;
  const outer = Math.min(fan.w / 2, Math.max(reach, inner + END_TARGET));
  const w = Math.max(END_TARGET, outer - inner);
  return box(side < 0 ? middle - outer : middle + outer - w, fan.y, w, fan.h);
}

export interface Twine {
  readonly from: number;
  readonly to: number;
  readonly y: number;
  readonly sag: number;
}

export interface Peg {
  readonly card: Pose;
  /** Where its number hangs. */
  readonly tag: { readonly x: number; readonly y: number };
  readonly target: Box;
}

/** The height of a peg's number, which is centred on the twine. */
const tagHeight = ({ text }: Layout) => 18 * text;

export function twinesOf(layout: Layout): Twine[] {
  const { varal, strings, shape } = layout;
  const h = varal.h / strings;
  const sag = shape === "wide" ? 22 : Math.min(14, h * 0.07);
  return Array.from({ length: strings }, (_, at) => ({
    from: varal.x,
    to: varal.x + varal.w,
    y: varal.y + at * h + tagHeight(layout) / 2,
    sag,
  }));
}

export function pegsOf(layout: Layout, slots: number): Peg[] {
  const { varal, strings } = layout;
  const most = Math.ceil(slots / strings);
  const h = varal.h / strings;
  return twinesOf(layout).flatMap(({ y, sag }, string) => {
    const count = Math.min(most, slots - string * most);
    const room = (varal.w - (layout.shape === "wide" ? 170 : 14)) / most;
    const w = Math.min(room - 5, (h - sag * (strings > 1 ? 0.5 : 1) - tagHeight(layout) + 1) / CARD_RATIO);
    const pitch = Math.min(room, w * 1.7);
    return Array.from({ length: count }, (_, at) => {
      const offset = (at - (count - 1) / 2) * pitch;
      const along = offset / (varal.w / 2);
      const hook = y + sag * (1 - along * along);
      const top = hook + tagHeight(layout) / 2 - 3;
      // No two hang quite alike, which gives the eye something to tell them apart by.
      const tilt = -along * 3 + (((string * most + at) * 7) % 5) - 2;
      const x = varal.x + varal.w / 2 + offset;
      const reach = Math.max(TARGET, Math.min(pitch, w + 12));
      return {
        card: { x, y: top + (w * CARD_RATIO) / 2, w, tilt },
        tag: { x, y: hook },
        target: box(x - reach / 2, top, reach, w * CARD_RATIO),
      };
    });
  });
}

/** The turn's first, second or third card. On a large table it has room for a caption under it. */
export function stagePose(layout: Layout, order: number): Pose {
  const { stage } = layout;
  const [margin, gap, drop] = isCompact(layout) ? [14, 4, 3] : [26, 12, -7];
  const w = Math.min((stage.h - margin) / CARD_RATIO, stage.w / 3 - gap);
  const pitch = Math.min(stage.w / 3, w + 44);
  return {
    x: stage.x + stage.w / 2 + (order - 1) * pitch,
    y: stage.y + stage.h / 2 + drop,
    w,
    tilt: (order - 1) * 2,
  };
}

/** The least width at which a card's picture and number can both be read. */
const PICTURED = 23;

/** The places for `count` trincas and the next ones, none over another. `square` ones have only a number. */
export function pileOf(pile: Box, count: number): { poses: Pose[]; square: boolean } {
  // The third trinca ends the round, so a tight pile makes room for it only then.
  const widthIn = (places: number, ratio: number, rows = 1) =>
    Math.min(pile.w / Math.ceil(places / rows) - 2, (pile.h + 2) / rows / ratio - 2);
  const square = widthIn(Math.max(2, count), CARD_RATIO) < PICTURED;
  const ratio = square ? 1 : CARD_RATIO;
  const places = Math.max(count, widthIn(3, ratio) < widthIn(2, ratio) ? 2 : 3);
  const rows = [2, 3, 4].reduce(
    (best, rows) => (square && widthIn(places, ratio, rows) > widthIn(places, ratio, best) ? rows : best),
    1,
  );
  const [w, columns] = [widthIn(places, ratio, rows), Math.ceil(places / rows)];
  const pitch = Math.min(w + 4, pile.w / columns);
  const poses = Array.from({ length: places }, (_, index) => ({
    x: pile.x + pile.w / 2 + ((index % columns) - (columns - 1) / 2) * pitch,
    y: pile.y + pile.h / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * (w + 2),
    w,
    tilt: 0,
  }));
  return { poses, square };
}

/** A place's card as it lies, or `atLeast` wide and spread along its hand so that each one can be read. */
export function homePose(
  layout: Layout,
  cards: readonly number[],
  slots: number,
  place: Place,
  atLeast = 0,
): Pose {
  const lying = (at: Place): Pose => {
    const [fan, count] = [layout.seats[at.at]?.fan, cards[at.at] ?? 0];
    if (at.source !== "v" && fan) return fanPose(fan, count, indexInHand(at, count), at.at === layout.near);
    return pegsOf(layout, slots)[at.at]?.card ?? stagePose(layout, 1);
  };
  const home = lying(place);
  if (atLeast === 0) return home;
  const end = lying({ ...place, depth: 0 });
  const inwards = Math.max(Math.abs(home.x - end.x), place.depth * atLeast * 0.88);
  const w = Math.max(home.w, atLeast);
  // A small card in a hand's top row grows downwards, because the seat's name is just above it.
  const fan = place.source !== "v" && w > home.w ? layout.seats[place.at]?.fan : undefined;
  const y = fan ? Math.max(home.y, fan.y + (w * CARD_RATIO) / 2) : home.y;
  return { ...home, x: end.x + (place.source === "max" ? -inwards : inwards), y, w };
}
