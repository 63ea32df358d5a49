import { t } from "../../shared/text";

/** A day in Brasília, such as "2027-01-31". */
export type Day = string;

const DAY_MS = 86_400_000;

export const dayAfter = (day: Day, days = 1): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const isDay = (day: unknown): day is Day =>
  typeof day === "string" &&
  /^2\d{3}-\d\d-\d\d$/.test(day) &&
  Date.parse(day) > 0 &&
  dayAfter(day, 0) === day;

export const dayText = (day: Day, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(t().app.locale, { ...options, timeZone: "UTC" });
