// What differs between a match among players and a Desafio, wherever one is told in words or sound.
// What differs in the drawing is `TableParts`, which each screen gives its table.
import type { MatchView, SeatView, SoloView, Verdict } from "../../shared/protocol.gen";
import { t } from "../../shared/text";

export const DESAFIO_TRINCAS = 12;

export interface Seating {
  readonly seats: readonly Pick<SeatView, "occupant">[];
  readonly you: number | null;
  readonly solo: SoloView | null;
  /** Whose Desafio it is, where a replay knows. */
  readonly playedBy?: string | undefined;
}

interface Variant {
  nameOf(view: Seating, seat: number): string;
  /** Whether the viewer has won a match that is over. */
  isWon(view: MatchView, verdict: Verdict | null): boolean;
}

const AMONG_PLAYERS: Variant = {
  nameOf: ({ seats }, seat) => seats[seat]?.occupant.name ?? "",
  isWon: ({ you }, verdict) => you !== null && Boolean(verdict?.winners.includes(you)),
};

/** One person against the deck. The other hands have no owner, and go by the colour that they lie on. */
const DESAFIO: Variant = {
  nameOf: ({ playedBy }, seat) => (seat === 0 && playedBy) || (t().table.desafioHands[seat] ?? ""),
  isWon: ({ seats, replay }) => replay !== null && seats[0]?.trincas.length === DESAFIO_TRINCAS,
};

export const variantOf = ({ solo }: Pick<Seating, "solo">): Variant => (solo ? DESAFIO : AMONG_PLAYERS);
