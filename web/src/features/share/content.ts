// What the cover says. Names are given in the third person, since the picture goes to other people.

import type { MatchView, Occupant, RoomView, Verdict } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { dateText, listOf } from "../../shared/text/format";
import type { Verse } from "../match/cantoria/sextilhas";
import { cantoriaOf } from "../match/cantoria/sung";
import { nameOf } from "../match/names";
import { standingsOf, tallyOf } from "../match/score/ranking";
import { headline, winningMote } from "../match/score/reasons";
import { words } from "./words";

export interface Row {
  readonly occupant: Occupant;
  readonly won: boolean;
  readonly total: number;
}

export interface CoverContent {
  /** Follows the title, as on a folheto: "de Ana com Zé e Bia". */
  readonly cast: string;
  readonly headline: string;
  /** Winners first. */
  readonly rows: readonly Row[];
  readonly unit: (total: number) => string;
  /** Wins this evening, most first. */
  readonly tally: readonly { readonly name: string; readonly wins: number }[];
  readonly imprint: string;
  readonly stanzas: readonly Verse[];
  /** The stanzas are in Portuguese in either language; English adds a translation. */
  readonly translated: boolean;
}

export function contentOf(view: MatchView, verdict: Verdict, room: RoomView): CoverContent {
  const rows = standingsOf(view);
  const names = (won: boolean) =>
    listOf(rows.filter((row) => row.won === won).map((row) => row.occupant.name));
  const day = dateText(Date.now());
  return {
    cast: words().cast(names(true), names(false)),
    headline: newsOf(view, verdict),
    rows,
    unit: view.mode === "classico" ? t().table.points : words().trincas,
    tally: tallyOf(room),
    imprint: [t().app.modes[view.mode], day, location.host].join("  ·  "),
    stanzas: cantoriaOf(view),
    translated: t().app.locale === "en",
  };
}

/** A Rápido won by a mote says so, since its winner may have fewer trincas than the others. */
function newsOf(view: MatchView, verdict: Verdict): string {
  const [round] = view.scores;
  const mote = view.mode === "rapido" && round && winningMote(round);
  if (!mote) return headline({ ...view, you: null }, verdict);
  return words().wonByMote(nameOf(view, round.winner ?? 0), mote);
}
