import { t } from ".";

export function listOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(t().app.locale).format(items.map(String));
}

export const percent = (share: number): string =>
  new Intl.NumberFormat(t().app.locale, { style: "percent" }).format(share);

export const dateText = (at: number): string =>
  new Date(at).toLocaleDateString(t().app.locale, { day: "numeric", month: "long", year: "numeric" });
