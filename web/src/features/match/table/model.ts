import type { MatchView } from "../../../shared/protocol.gen";
import type { Pose } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { homePose } from "../layout/poses";
import type { Place, PlacedCard } from "../state/place";
import type { Scene } from "../state/scene";

/** A card narrower than this has no room for the numeral in its corner. */
export const SMALL_CARD = 36;

export type TableView = Pick<
  MatchView,
  | "mode"
  | "middle_motes"
  | "you"
  | "phase"
  | "round"
  | "seats"
  | "varal"
  | "hand"
  | "turn"
  | "showing"
  | "solo"
>;

/** Cards that lie face up beyond `you`'s own hand, by place; null keeps one face down. */
export interface Faces {
  readonly hands: readonly (readonly (number | null)[])[];
  readonly varal: readonly (number | null)[];
}

/** What may be tapped. Without it the table is only a picture. */
export interface Controls {
  readonly legal: readonly string[];
  /** A move to point at. */
  readonly hint?: string | undefined;
  /** A move that has been sent, and not yet answered. */
  readonly asked?: string | undefined;
  /** The key that makes a move. */
  readonly keyOf?: (move: string) => string | undefined;
  readonly onPlay: (move: string) => void;
  /** A tap on the middle of your hand, where no card can be asked for. */
  readonly onStray: () => void;
}

/** What every part of the table is drawn from. */
export interface Drawing extends Scene<TableView> {
  readonly layout: Layout;
  /** The cards that are out of their places. */
  readonly out: readonly PlacedCard[];
  readonly faces: Faces | undefined;
  readonly controls: Controls | undefined;
}

export function faceInHand({ view, faces }: Drawing, seat: number, index: number): number | null {
  return faces?.hands[seat]?.[index] ?? (seat === view.you ? view.hand[index] : null) ?? null;
}

export function homeOf({ layout, view }: Drawing, place: Place, atLeast = 0): Pose {
  const cards = view.seats.map((seat) => seat.cards);
  return homePose(layout, cards, view.varal.length, place, atLeast);
}

/** Over its place, and clear of its neighbours from the same end: half a 12 reads as a 1 or a 2. */
export function readableAt(drawing: Drawing, place: Place, least: number): Pose {
  return homeOf(drawing, place, Math.max(least, homeOf(drawing, place).w));
}

/** The +1 seal only means something where points are counted. */
export function isSealed(view: Pick<MatchView, "mode" | "middle_motes">, mote: number): boolean {
  return view.mode === "classico" && view.middle_motes.includes(mote);
}
