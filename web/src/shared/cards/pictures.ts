import type { Level } from "../protocol.gen";

const PICTURES = import.meta.glob<string>("../art/cards/*.svg", { eager: true, import: "default" });
const PORTRAITS = {
  ...import.meta.glob<string>("../art/portraits/bot-[127].svg", { eager: true, import: "default" }),
  // Nobody is dealt a face, and a first match is against fácil, so the rest stay out of the bundle.
  ...import.meta.glob<string>("../art/portraits/{person-*,bot-[345689],bot-1?}.svg", {
    eager: true,
    import: "default",
    query: "?no-inline",
  }),
};

const BY_NUMBER = Object.keys(PICTURES)
  .sort()
  .map((path) => PICTURES[path]);

/** The cards by their woodcuts, which also decorate other screens. */
export const [SUN, MOON, MANDACARU, BIRD, GOAT, OX] = [1, 2, 3, 4, 5, 6];
export const [FISH, VIOLA, ACCORDION, HAT, LAMP, PEACOCK] = [7, 8, 9, 10, 11, 12];

/** The bot that stands for each level, before a match has named its own. */
export const LEVEL_PORTRAITS: Record<Level, number> = { facil: 1, medio: 3, forte: 5 };

const TINTS = ["pink", "yellow", "blue", "green"] as const;
type Tint = (typeof TINTS)[number];

/** The address of a number's woodcut. */
export function pictureOf(number: number): string | undefined {
  return BY_NUMBER[number - 1];
}

/** The cards whose pictures are also portraits 7 to 12, the emblems. */
const EMBLEMS = [BIRD, GOAT, OX, FISH, PEACOCK, SUN];

export const emblemOf = (portrait: number): number | undefined => EMBLEMS[portrait - 7];

export function portraitOf(portrait: number, bot: boolean): string | undefined {
  const emblem = emblemOf(portrait);
  if (emblem && !bot) return pictureOf(emblem);
  return PORTRAITS[`../art/portraits/${bot ? "bot" : "person"}-${portrait}.svg`];
}

/** Neighbouring numbers never share a cover's tint, so they stay apart in a fan. */
export function tintOf(number: number): Tint {
  return TINTS[number % TINTS.length] ?? "yellow";
}
