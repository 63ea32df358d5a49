// Who plays at this page: nobody for a spectator, usually one person, and several on a shared device.
import { computed, signal } from "@preact/signals";
import { send } from "../../../shared/net/connection";
import type { MatchFrame } from "../../../shared/net/session";
import type { Command, MatchView } from "../../../shared/protocol.gen";
import { follow } from "./follow";

interface Player {
  /** The match as this person knows it, secrets included. */
  readonly view: MatchView;
  readonly send: (command: Command) => boolean;
}

/** The match as the page's own session is told it. */
export const ownView = signal<MatchView | null>(null);
/** Those who play through the other sessions of a shared device. */
export const otherPlayers = signal<readonly Player[]>([]);

/** Those with a seat in the page's match. */
export const players = computed<readonly Player[]>(() => {
  const view = ownView.value;
  if (!view) return [];
  return [{ view, send }, ...otherPlayers.value].filter(
    (player) => player.view.id === view.id && player.view.you !== null,
  );
});

export const playerAt = (seat: number | null): Player | undefined =>
  players.value.find(({ view }) => view.you === seat);

/** Sends a command that counts for the whole device. */
export const sendForAll = (command: Command): boolean => players.peek().some(({ send }) => send(command));

export function afterFrame(view: MatchView | null, frame: MatchFrame): MatchView | null {
  if (frame[0] === "snapshot") return frame[2];
  return view && frame[0] === "news" ? frame[2].reduce(follow, view) : view;
}

/** It is the turn of someone at this page, and no bot stands in for them. */
export function isTurnHere({ phase, turn, seats }: MatchView): boolean {
  return phase === "playing" && Boolean(playerAt(turn)) && seats[turn ?? 0]?.occupant.presence === "here";
}

export const isChoosingHere = ({ phase }: MatchView): boolean =>
  phase === "choosing" && players.value.some(({ view }) => view.offer.length > 0);

/** Stand-ins play for everyone at this page. */
export function isIdle({ seats, phase }: MatchView): boolean {
  const own = seats.filter((_, seat) => playerAt(seat));
  return phase !== "over" && own.length > 0 && own.every(({ occupant }) => occupant.presence === "idle");
}

/** False while a bot stands in for you. */
export function isYourTurn({ phase, turn, you, seats }: MatchView): boolean {
  return phase === "playing" && you !== null && turn === you && seats[you]?.occupant.presence === "here";
}
