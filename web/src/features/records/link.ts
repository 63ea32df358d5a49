// A link to a moment keeps it in the fragment. All of its numbers count from 1, as people do.

/** The seat whose knowledge is shown, or null for all cards up. */
export type Viewpoint = number | null;

export interface Bookmark {
  readonly viewpoint: Viewpoint;
  readonly step?: number | undefined;
  /** A move that the coach has something to say about. */
  readonly position?: number | undefined;
}

export function fragmentOf({ viewpoint, step, position }: Bookmark): string {
  const fields = Object.entries({ lance: position, passo: step || undefined, lugar: viewpoint ?? undefined });
  const pairs = fields.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value + 1}`]));
  return pairs.length > 0 ? `#${pairs.join("&")}` : "";
}

/** Whatever makes no sense is left out. A chat may have glued punctuation to the link's end. */
export function readFragment(fragment: string, seats: number): Bookmark {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const read = (name: string) => {
    const number = Number.parseInt(fields.get(name) ?? "", 10);
    return number > 0 ? number - 1 : undefined;
  };
  const seat = read("lugar");
  return {
    viewpoint: seat !== undefined && seat < seats ? seat : null,
    step: read("passo"),
    position: read("lance"),
  };
}

export const replayPath = (id: string, bookmark: Bookmark = { viewpoint: null }): string =>
  `/partida/${id}${fragmentOf(bookmark)}`;

const COACH = "memoria";

/** The replay from this seat, with the coach's report open over it. */
export const coachPath = (id: string, seat: number): string =>
  `${replayPath(id, { viewpoint: seat })}&${COACH}`;

export const asksForCoach = (fragment: string): boolean => new URLSearchParams(fragment.slice(1)).has(COACH);

/** A link pasted into a sentence may have picked up its punctuation. */
export const idIn = (typed: string): string => /[0-9a-f]+/.exec(typed.toLowerCase())?.[0] ?? typed;
