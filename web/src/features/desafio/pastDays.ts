// The past days that can be played, and their names.

import { PAST_DAYS } from "../../shared/protocol.gen";
import { type Day, dayAfter } from "./day";

export const PAST_DAYS_PATH = "/desafio/dias";
export const dayPath = (day: Day): string => `/desafio/${day}`;

/** The name of a try that is begun after its day. */
export const lateName = (day: Day): string => `passado-${day}`;
export const isLate = (name: string | undefined): boolean => name?.startsWith(lateName("")) ?? false;

export const oldestDay = (today: Day): Day => dayAfter(today, -PAST_DAYS);

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

/** Every day of each month that has a playable one, the latest month first. */
export function monthsOf(today: Day): Day[][] {
  const months: Day[][] = [];
  for (let last = today; last >= oldestDay(today); last = dayAfter(firstOfMonth(last), -1)) {
    const first = firstOfMonth(last);
    const days = Array.from({ length: 31 }, (_, at) => dayAfter(first, at));
    months.push(days.filter((day) => firstOfMonth(day) === first));
  }
  return months;
}
