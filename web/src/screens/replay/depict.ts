// One moment as the table draws it. The timeline says when each thing happened; this only compares positions.
import type { Flight, Scene } from "../../features/match/state/scene";
import type { Faces, TableView } from "../../features/match/table/model";
import type { Viewpoint } from "../../features/records/link";
import type { Moment } from "../../features/records/moments";
import type { DealtCard, RoundScore, SeatView, Timeline } from "../../shared/protocol.gen";

export interface ReplayView extends TableView {
  readonly scores: readonly RoundScore[];
}

interface Depiction {
  readonly scene: Scene<ReplayView>;
  readonly faces: Faces;
}

export function depict(
  timeline: Timeline,
  moment: Moment,
  viewpoint: Viewpoint,
  flight: Flight = "out",
): Depiction {
  const { kind, round, position, showing } = moment;
  const ended = kind === "summary" || kind === "verdict";
  // While a trinca is held up, its cards have not yet left their places.
  const settled = kind === "trinca" ? position - 1 : position;
  const isPast = (at: number | null | undefined) => typeof at === "number" && at < settled;
  const lies = ([, , takenAt]: DealtCard) => !isPast(takenAt);
  const face = ([number, shownAt]: DealtCard, holder?: number) =>
    viewpoint === null || holder === viewpoint || (shownAt !== null && shownAt < position) ? number : null;

  const hands = round.hands.map((hand, seat) => hand.filter(lies).map((card) => face(card, seat)));
  const closed = round.moves.filter((move, at) => move[3] === "trinca" && isPast(round.position + at)).length;
  const scores = timeline.rounds.slice(0, moment.roundNumber).map(({ score }) => score);
  const earlier = scores.slice(0, -1).flatMap(({ trincas }) => trincas);
  const standsIn = !ended && timeline.stand_in_moves.includes(kind === "turn" ? position : position - 1);

  const seats = timeline.occupants.map((occupant, seat): SeatView => {
    const trincas = round.score.trincas.slice(0, closed).filter(([closer]) => closer === seat);
    const scored = [...earlier.filter(([closer]) => closer === seat), ...trincas];
    const moteKnown = viewpoint === null || viewpoint === seat || timeline.visible_motes || ended;
    return {
      occupant: standsIn && seat === moment.seat ? { ...occupant, presence: "stand_in" } : occupant,
      cards: hands[seat]?.length ?? 0,
      trincas: trincas.map(([, number]) => number),
      points: scored.reduce((sum, [, , points]) => sum + points, 0),
      mote: (moteKnown && round.score.motes[seat]) || null,
      mote_dead: moteKnown && isPast(round.motes_died_at[seat]),
      ready: false,
    };
  });

  const turnsEnded = round.moves.slice(0, settled).filter((move) => move[3] !== "goes_on").length;
  const view: ReplayView = {
    mode: timeline.mode,
    middle_motes: timeline.middle_motes,
    you: null,
    phase: ended ? "summary" : "playing",
    round: moment.roundNumber,
    seats,
    varal: round.varal.map(lies),
    hand: [],
    turn: ended ? null : moment.seat,
    showing,
    scores,
    solo: timeline.solo && { ...timeline.solo, turns: timeline.solo.turns.slice(0, turnsEnded) },
  };
  const ending = kind === "miss" || kind === "timeout" || kind === "trinca" ? kind : null;
  return { scene: { view, ending, flight }, faces: { hands, varal: round.varal.map((card) => face(card)) } };
}
