// What a screen reader is told, in whole sentences. Your own cards are told one by one, as you ask for them.
// Anyone else's turn is told once, as it ends, because a sentence for each card is more than can be heard.
import type { Event, MatchView, Reveal } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { listOf } from "../../../shared/text/format";
import { nameOf, subjectOf } from "../names";
import { type Place, type PlacedCard, placedCards } from "../state/place";
import { isYourTurn } from "../state/players";
import type { TurnEnd } from "../state/scene";
import type { Seating } from "../variant";

/** `view` is the one on screen as the event reaches it. Summaries and the score take the focus instead. */
export function narrate(event: Event, view: MatchView, yours = isYourTurn(view)): string | null {
  const { said, prompt } = t().match;
  const mover = view.turn ?? 0;
  switch (event[0]) {
    case "dealt":
      return situation(view);
    case "mote":
      return event[1] === view.you ? said.ownMote(event[2]) : said.moteOf(nameOf(view, event[1]), event[2]);
    case "turn":
      return isSoonTold(view) ? null : whoseTurn(view);
    case "shown":
      return yours ? narrateReveal(view, mover, view.showing) : null;
    case "miss":
      return yours ? said.miss : narrateTurn(view, mover, view.showing, "miss");
    case "timeout":
      return yours ? `${prompt.timeout}.` : narrateTurn(view, mover, view.showing, "timeout");
    case "trinca":
      if (yours) return prompt.trinca(subjectOf(view, mover), event[2]);
      return narrateTurn(view, mover, view.showing, "trinca");
    case "mote_died":
      return event[1] === view.you ? said.ownMoteDied : said.moteDied(nameOf(view, event[1]));
    case "seated":
      if (event[1] === view.you && yours) return said.yourTurn;
      return said.presence[event[2].presence](event[2].name);
    case "asleep":
      return event[1] && view.you === null && view.pacing.choice !== "step" ? `${prompt.asleep}.` : null;
    default:
      return null;
  }
}

/** The last card of a turn that goes on. */
export function narrateReveal(view: Seating, mover: number, showing: readonly Reveal[]): string {
  const card = placedCards(showing).slice(-1);
  return t().match.said.shows(subjectOf(view, mover), cardsAt(view, card, mover));
}

/** The whole of a turn that has ended. */
export function narrateTurn(view: Seating, mover: number, showing: readonly Reveal[], end: TurnEnd): string {
  const { said } = t().match;
  const [name, cards] = [nameOf(view, mover), placedCards(showing)];
  if (end === "miss") return said.misses(name, cardsAt(view, cards, mover));
  if (end === "trinca")
    return said.closes(name, cards[0]?.card ?? 0, listOf(cards.map((card) => where(view, card, mover))));
  return `${cards.length > 0 ? said.shows(name, cardsAt(view, cards, mover)) : ""} ${said.timesOut(name)}`.trim();
}

/** Where the match stands, for someone who has just arrived. */
export function situation(view: MatchView): string | null {
  const { said } = t().match;
  if (view.pacing.paused) return null;
  if (view.phase === "playing") return whoseTurn(view);
  if (view.phase !== "choosing") return null;
  const [first, second] = view.offer;
  const round = said.dealt(view.round);
  return first && second ? `${round} ${ownCards(view)} ${said.offer(first, second)}` : round;
}

export function ownCards({ hand, seats, you }: MatchView): string {
  const { said } = t().match;
  const { mote, mote_dead } = seats[you ?? -1] ?? {};
  const cards = said.hand(listOf(hand));
  return mote ? `${cards} ${mote_dead ? said.ownMoteDied : said.ownMote(mote)}` : cards;
}

export function narrateMissed(view: MatchView, cards: readonly PlacedCard[]): string {
  return t().match.said.missed(cardsAt(view, cards, null));
}

function cardsAt(view: Seating, cards: readonly PlacedCard[], mover: number | null): string {
  return listOf(cards.map((card) => `${card.card} ${where(view, card, mover)}`));
}

function where(view: Seating, { source, at, depth }: Place, mover: number | null): string {
  const { match, table } = t();
  const { said } = match;
  if (source === "v") return said.inSlot(at + 1);
  const end = depth > 0 ? `${table.ordinals[depth] ?? depth + 1} ${said.end[source]}` : said.end[source];
  if (at === view.you) return said.inYours(end);
  return at === mover ? said.inTheirs(end) : said.inHandOf(end, nameOf(view, at));
}

/** A bot's turn is over in seconds, and the sentence about it names the bot. */
function isSoonTold({ seats, turn, pacing }: MatchView): boolean {
  const { bot, presence } = seats[turn ?? 0]?.occupant ?? {};
  return pacing.choice !== "step" && (Boolean(bot) || (presence !== "here" && presence !== "away"));
}

function whoseTurn(view: MatchView): string {
  return isYourTurn(view)
    ? t().match.said.yourTurn
    : `${t().match.prompt.turnOf(nameOf(view, view.turn ?? 0))}.`;
}
