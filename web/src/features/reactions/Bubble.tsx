// Each phrase is announced as it is heard, so the bubbles are for the eye only.
import type { MatchView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { reactions } from "./recent";
import "./reactions.css";

/** A member's phrase. It hangs under the nearest positioned ancestor, unless that gives it a place. */
export function Bubble({ member }: { readonly member: number | null | undefined }) {
  const reaction = reactions.value.find((reaction) => reaction.member === member);
  if (!reaction) return null;
  return (
    <span class="bubble" key={reaction.phrase} aria-hidden="true">
      <Fitted text={t().app.phrases[reaction.phrase]} />
    </span>
  );
}

/** The latest phrase from someone who has no seat to speak from, with their name. */
export function UnseatedBubble({ view }: { readonly view: MatchView }) {
  const [reaction] = reactions.value
    .filter(({ member }) => view.seats.every(({ occupant }) => occupant.member !== member))
    .slice(-1);
  if (!reaction) return null;
  return (
    <span class="bubble unseated" key={reaction.member} aria-hidden="true">
      <Fitted text={`${reaction.name}: ${t().app.phrases[reaction.phrase]}`} />
    </span>
  );
}
