// Groups and sentences read off a festival's view. The order and the places are the server's.

import type { FestivalTableView, FestivalView, StandingView } from "../../shared/protocol.gen";
import { listOf } from "../../shared/text/format";
import { words } from "./words";

type Standings = Pick<FestivalView, "standings">;

/** A crowded first step has the podium to itself. */
const MOST_ON_STEP = [8, 3, 3];
const MOST_ABREAST = 4;
const CHAMPIONS_WIDTH = 1.6;
const MOST_NAMED = 2;

export interface PodiumStep {
  readonly place: number;
  readonly people: readonly StandingView[];
  /** How many more share the place. */
  readonly more: number;
  /** How many stand side by side. The others stand behind them. */
  readonly abreast: number;
  /** Relative to the other steps. */
  readonly width: number;
}

export const personIn = ({ standings }: Standings, id: number | null): StandingView | undefined =>
  standings.find((person) => person.id === id);

export const peopleIn = ({ standings }: Standings): StandingView[] => standings.filter(({ left }) => !left);

export const isUnfinished = ({ state }: FestivalTableView): boolean =>
  state === "playing" || state === "asleep";

export const isAtATable = ({ tables }: FestivalView, id: number): boolean =>
  tables.some(({ seats }) => seats.some(({ member }) => member === id));

/** Whoever has a result, or may yet get one. */
export const rankedIn = (view: FestivalView): StandingView[] =>
  view.standings.filter(
    ({ id, place, plays }) => place !== null || (view.phase !== "over" && (plays || isAtATable(view, id))),
  );

/** A shared place leaves the steps after it empty. */
export function podiumOf({ standings }: Standings): PodiumStep[] {
  return MOST_ON_STEP.map((most, step) => {
    const level = standings.filter(({ place }) => place === step + 1);
    const people = level.slice(0, most);
    const abreast = Math.min(people.length, MOST_ABREAST);
    const width = step === 0 ? Math.max(abreast, CHAMPIONS_WIDTH) : abreast;
    return { place: step + 1, people, more: level.length - people.length, abreast, width };
  }).filter(({ people }) => people.length > 0);
}

export function headlineOf({ standings }: Standings): string {
  const text = words().podium;
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (names.length === 0) return text.nobody;
  if (names.length > MOST_NAMED) return text.sharedByMany(names.length);
  return (names.length === 1 ? text.won : text.shared)(listOf(names));
}

/** What only an organiser can do next, and that the festival waits if they are away. */
export function awaitedOrganiser(view: FestivalView): string {
  const text = words().awaiting;
  const host = personIn(view, view.host);
  const name = host?.name ?? text.someone;
  if (host && !host.present && view.phase !== "over") return text.absent(name);
  if (view.phase === "gathering") return text.start(name);
  return view.phase === "over" ? text.another(name) : text.etapa(name, view.etapa + 1);
}

/** The heading once people have stopped gathering. */
export function titleOf({ phase, etapa, etapas }: FestivalView): string {
  const text = words();
  if (phase === "over") return text.over;
  return phase === "pause" ? text.etapaOver(etapa) : text.etapa(etapa, etapas);
}
