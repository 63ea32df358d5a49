// Why a round or a match went as it did. The server names the winners; this only words it.
import type { MatchView, RoundScore, Verdict } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { listOf } from "../../../shared/text/format";
import { nameOf, subjectOf } from "../names";

type View = Pick<MatchView, "seats" | "you" | "solo" | "scores">;

/** The mote whose trinca ended the round, if one did. */
export function winningMote({ winner, motes, trincas }: RoundScore): number | null {
  const mote = winner === null ? null : motes[winner];
  return mote && trincas[trincas.length - 1]?.[1] === mote ? mote : null;
}

export function roundReason(view: View, score: RoundScore): string {
  const text = t().score;
  if (score.winner === null) return text.ranOut;
  const [name, mote] = [subjectOf(view, score.winner), winningMote(score)];
  return mote ? text.wonByMote(name, mote) : text.wonByThree(name);
}

export function headline(view: View, { winners }: Verdict): string {
  const [winner = 0] = winners;
  if (winners.length === 1) return t().score.won(subjectOf(view, winner));
  return t().score.tied(listOf(winners.map((seat) => nameOf(view, seat))));
}

export function matchReason(view: View, { winners: [winner = 0], decided_by }: Verdict): string {
  const text = t().score;
  if (decided_by) return text.decidedBy[decided_by](t().table.points(view.seats[winner]?.points ?? 0));
  const last = view.scores.slice(-1)[0];
  return last && last.winner !== null ? roundReason(view, last) : text.mostTrincas;
}
