// What the gateway says of this installation, in the page's head.
import { t } from "../text";

const fact = (name: string) =>
  document.querySelector<HTMLMetaElement>(`meta[name=peleja-${name}]`)?.content ?? "";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** In the largest unit that says it exactly, or else in minutes, rounded up. */
export function durationText(ms: number, locale: string): string {
  const [unit, size] = UNITS.find(([, size]) => ms % size === 0) ?? UNITS[2];
  return Math.ceil(ms / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

type Kept = "room" | "festival" | "replay" | "backup" | "cordel" | "link" | "address";

/** How long the server keeps it. */
export const keptMs = (what: Kept): number => Number(fact(`${what}-ms`));

export const keptText = (what: Kept): string => durationText(keptMs(what), t().app.locale);

export const contact = (): string => fact("contact");

/** Where a contact leads, if it is an e-mail or a web address. */
export function contactLink(text: string): string | null {
  if (/^https?:\/\/\S+$/i.test(text) || /^mailto:\S+$/i.test(text)) return text;
  return /^[^\s@:]+@[^\s@]+\.[^\s@]+$/.test(text) ? `mailto:${text}` : null;
}
