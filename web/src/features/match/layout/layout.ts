// Chooses the table's shape for a screen, and the size of its unit.
import { compactPanel, largePanel, type SeatBoxes } from "./panels";
import { low, type Needs, type Parts, tall, wide } from "./shapes";

/** A `screen` is a shared display, which lays the table out in its own way. */
type Shape = "tall" | "low" | "wide" | "screen";

export interface Layout extends Omit<Parts, "others" | "near"> {
  readonly shape: Shape;
  /** Pixels to a unit. */
  readonly unit: number;
  readonly width: number;
  /** How much larger than usual the words are, from 1 to 2. */
  readonly text: number;
  readonly seats: readonly SeatBoxes[];
  /** The seat on the ground, if any. */
  readonly near: number | null;
}

interface Wanted extends Pick<Needs, "slots">, Partial<Pick<Needs, "text" | "covered">> {
  readonly seats: number;
  readonly near: number;
}

const SHAPES = { tall, low, wide };
/** The smallest screen of each shape, and the largest words that the shape has room for. */
const SCREENS = {
  tall: { width: 360, height: 556, text: 2 },
  low: { width: 640, height: 344, text: 1.15 },
  wide: { width: 1024, height: 610, text: 1.3 },
};

/** With large words the layout may be higher than the screen, and then the table scrolls. */
export function layoutOf(widthPx: number, heightPx: number, wanted: Wanted): Layout {
  const { seats, near, slots, text = 1, covered = false } = wanted;
  const screen = widthPx < heightPx * 1.2 ? "tall" : widthPx < 900 || heightPx < 520 ? "low" : "wide";
  const least = SCREENS[screen];
  const shape = text > least.text ? "tall" : screen;
  const unit = Math.min(widthPx / least.width, heightPx / least.height);
  const [width, height] = [widthPx / unit, heightPx / unit];
  const { others, ...parts } = SHAPES[shape]({ width, height, others: seats - 1, slots, text, covered });
  const around = [
    parts.near,
    ...others.map((panel) => (shape === "wide" ? largePanel : compactPanel)(panel, text)),
  ];
  const bySeat = [...around.slice(seats - near), ...around.slice(0, seats - near)];
  return { ...parts, shape, unit, width, text, near, seats: bySeat };
}

/** A phone's table, where the stage is small and has no captions. */
export function isCompact({ shape }: Layout): boolean {
  return shape === "tall" || shape === "low";
}

export function withOpenHands(layout: Layout): Layout {
  const seats = layout.seats.map((seat, at) =>
    at === layout.near ? seat : { ...seat, fan: { ...seat.fan, spread: "open" as const } },
  );
  return { ...layout, seats };
}
