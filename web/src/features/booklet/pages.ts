// The booklet has a page for each occasion that a match may be sung for.
import {
  BIRD,
  FISH,
  GOAT,
  HAT,
  LAMP,
  MANDACARU,
  MOON,
  OX,
  PEACOCK,
  SUN,
  VIOLA,
} from "../../shared/cards/pictures";
import { OCCASIONS, type Occasion, type Stanza, stanzasOf } from "../match/cantoria/sextilhas";
import { words } from "./words";

export interface BookletPage {
  readonly occasion: Occasion;
  readonly title: string;
  /** What a match must have for its stanzas to be sung. */
  readonly how: string;
  /** The number of the card whose woodcut it shows. */
  readonly picture: number;
  /** Null for each one that is still to win. */
  readonly stanzas: readonly (Stanza | null)[];
  readonly won: number;
}

type Mote = Extract<Occasion, `mote${number}`>;

const PICTURES: Record<Exclude<Occasion, Mote>, number> = {
  opening: SUN,
  rapido: BIRD,
  classico: VIOLA,
  mote_killed: MANDACARU,
  comeback: GOAT,
  tie_break: HAT,
  rout: OX,
  one_point: LAMP,
  three_trincas: PEACOCK,
  all_tied: FISH,
  closing: MOON,
};

const isMote = (occasion: Occasion): occasion is Mote => !(occasion in PICTURES);

function coverOf(occasion: Occasion) {
  if (!isMote(occasion)) return { ...words().pages[occasion], picture: PICTURES[occasion] };
  const mote = Number(occasion.slice("mote".length));
  return { ...words().mote(mote), picture: mote };
}

export function pagesOf(earned: readonly string[]): BookletPage[] {
  return OCCASIONS.map((occasion) => {
    const stanzas = stanzasOf(occasion).map((stanza) => (earned.includes(stanza.id) ? stanza : null));
    return { occasion, ...coverOf(occasion), stanzas, won: stanzas.filter(Boolean).length };
  });
}
