// A finished try, and the few lines that tell of it.

import { cordel } from "../../features/cordel/store";
import { type Day, dayText } from "../../features/desafio/day";
import { dayPath } from "../../features/desafio/pastDays";
import { starsText } from "../../features/desafio/Stars";
import { words } from "../../features/desafio/words";
import { DESAFIO_TRINCAS } from "../../features/match/variant";
import type { DayResult, Grade, MatchView, ScoreCount } from "../../shared/protocol.gen";
import { t } from "../../shared/text";

/** A Desafio livre has no day. */
export type Result = Omit<DayResult, "day"> & {
  readonly day: Day | null;
  readonly grade: Grade | null;
  readonly late: boolean;
};

const SQUARES_A_LINE = 12;

/** Null until the end, and after it where the try was closed unfinished. */
export function resultOf({ solo, replay, seats }: MatchView): Result | null {
  if (!solo || !replay) return null;
  const trincas = seats[0]?.trincas.length ?? 0;
  return {
    day: solo.day,
    failures: solo.turns.length - trincas,
    trincas,
    par: solo.par,
    replay,
    turns: solo.turns,
    grade: solo.grade,
    late: solo.late,
  };
}

export function dateOf(day: Day, style: "short" | "long" = "short"): string {
  const parts: Intl.DateTimeFormatOptions =
    style === "long"
      ? { weekday: "long", day: "numeric", month: "long" }
      : { day: "2-digit", month: t().app.locale === "en" ? "short" : "2-digit" };
  return dayText(day, parts);
}

/** How each turn went, and nothing of the cards. The link is a challenge's or the Desafio's, never the replay's. */
export function linesOf(
  { day, failures, trincas, par, turns, grade, late }: Result,
  past: boolean,
  path?: string,
): string {
  const streak = past ? 0 : cordel.value.streak;
  const text = words();
  const count =
    trincas === DESAFIO_TRINCAS ? text.share.solved(failures, par) : text.share.stopped(trincas, par);
  const score = grade ? `${starsText(grade.stars)} ${count}` : count;
  const rows = turns.match(new RegExp(`.{1,${SQUARES_A_LINE}}`, "g")) ?? [];
  return [
    text.share.title(day && dateOf(day)),
    day && streak > 1 ? `${score} · ${text.streak(streak)}` : score,
    ...rows.map((row) => row.replace(/x/g, "⬛").replace(/o/g, "🟨")),
    location.origin + (path ?? (day && late ? dayPath(day) : "/desafio")),
  ].join("\n");
}

/** Counted from 1. People with the same score share a place. */
export function placeAmong(others: readonly ScoreCount[], own: Result): number {
  const ahead = others.filter(([failures, trincas]) => failures < own.failures || trincas > own.trincas);
  return 1 + countPeople(ahead);
}

export const countPeople = (counts: readonly ScoreCount[]): number =>
  counts.reduce((sum, [, , people]) => sum + people, 0);
