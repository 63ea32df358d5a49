// Announces each event as it reaches the screen, and plays its sound.

import type { Event, MatchView } from "../../../shared/protocol.gen";
import { announce } from "../../../shared/ui/announce";
import { answerInVerse } from "../cantoria/Couplet";
import type { PlacedCard } from "../state/place";
import { isTurnHere } from "../state/players";
import type { Scene } from "../state/scene";
import { variantOf } from "../variant";
import { showDeadMoteVerse } from "./DeadMoteVerse";
import { narrate, narrateMissed, situation } from "./narration";
import { buzz, sound, soundCard, type Tune } from "./sound";

const REVEAL_TUNES = ["first", "second", "third"] as const;
const TELL_OF_CARDS = ["shown", "miss", "timeout"];

/** The live region must not become a list of reveals, so a turn's sentences go when the next turn shows a card. */
let spoken: (() => void)[] = [];

export function cue(event: Event, { view }: Scene, late: boolean): void {
  if (event[0] === "shown" && view.showing.length === 1) {
    for (const withdraw of spoken) withdraw();
    spoken = [];
  }
  const sentence = narrate(event, view, isTurnHere(view));
  const withdraw = sentence && announce(sentence);
  if (withdraw && TELL_OF_CARDS.includes(event[0])) spoken.push(withdraw);

  if (event[0] === "mote_died" && event[1] === view.you) showDeadMoteVerse();
  if (event[0] === "turn" && isTurnHere(view)) callPlayer();
  if (late || document.hidden || view.pace === 0) return;
  if (event[0] === "shown" || event[0] === "dealt") soundCard();
  const tune = tuneOf(event, view);
  if (tune) sound(tune);
  void answerInVerse(event, view);
}

/** A snapshot has no events, so only what it changes is told. */
export function cueSnapshot(view: MatchView, before: MatchView | null, missed: readonly PlacedCard[]): void {
  if (missed.length > 0) spoken.push(announce(narrateMissed(view, missed)));
  const sentence = situation(view);
  if (!sentence || (before && situation(before) === sentence && missed.length === 0)) return;
  announce(sentence);
  if (isTurnHere(view)) callPlayer();
}

function callPlayer(): void {
  sound("turn");
  buzz();
}

function tuneOf(event: Event, view: MatchView): Tune | undefined {
  switch (event[0]) {
    case "shown":
      return REVEAL_TUNES[view.showing.length - 1];
    case "miss":
    case "timeout":
      return "miss";
    case "trinca":
      return event[3] > 1 ? "mote" : "trinca";
    case "mote_died":
      return event[1] === view.you ? "dead" : undefined;
    case "over":
      return variantOf(view).isWon(view, event[1]) ? "won" : undefined;
    default:
      return undefined;
  }
}
