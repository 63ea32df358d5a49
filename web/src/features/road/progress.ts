// How far the person has come along the road of cantadores. Stops are counted from 1.
import { computed } from "@preact/signals";
import { type MatchView, type PlayedMatch, ROAD_STOPS, type RoomView } from "../../shared/protocol.gen";
import { cordel } from "../cordel/store";

export const ROAD_PATH = "/estrada";

export const stopsWon = computed(() => cordel.value.road);

/** The first stop that is not yet won; null at the end of the road. */
export const nextStop = computed(() => (stopsWon.value < ROAD_STOPS ? stopsWon.value + 1 : null));

/** This finished match as the cordel lists it, from a moment after its end. */
export const entryOf = ({ replay }: MatchView): PlayedMatch | undefined =>
  cordel.value.matches.find((match) => match.replay === replay);

export const isWin = (match: PlayedMatch | undefined): boolean => match?.place === 1 && !match.stand_in;

/** The stop at which the viewer played this match. */
export const stopPlayedAt = ({ id, you }: MatchView, room: RoomView): number | null =>
  (id === room.match && you !== null && room.stop) || null;

/** That stop, once the cordel has counted this match as its win. */
export function stopWonAt(view: MatchView, room: RoomView): number | null {
  const stop = stopPlayedAt(view, room);
  return stop && stop <= stopsWon.value && isWin(entryOf(view)) ? stop : null;
}
