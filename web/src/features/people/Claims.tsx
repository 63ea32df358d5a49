// Someone back on a new browser says who they are, and whoever the server names answers.
import { useEffect, useRef } from "preact/hooks";
import { Portrait } from "../../shared/cards/Portrait";
import { notify } from "../../shared/page/notices/toast";
import type { MatchView, RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { command } from "../room/command";
import { canBeClaimed } from "../room/offers";
import { type Someone, someone } from "./everyone";
import { HostQuestion } from "./HostQuestion";

export function ClaimButtons({ people, onAsked }: { people: Someone[]; onAsked?: () => void }) {
  const { claim, tally } = t().room;
  return (
    <>
      {people.map(({ id, name, portrait, wins }) => (
        <button
          type="button"
          key={id}
          class="button seat-offer"
          onClick={() => command(["claim", id]) && onAsked?.()}
        >
          <Portrait portrait={portrait} />
          <span>
            {claim.iAm(name)} <small>{claim.brings(wins > 0 ? tally.wins(wins) : null)}</small>
          </span>
        </button>
      ))}
    </>
  );
}

function awaitedBy({ approver }: RoomView, { name }: Someone): string {
  const { claim } = t().room;
  const asked = someone(approver);
  if (!asked) return claim.nobodyToAsk(name);
  return (asked.present ? claim.asked : claim.askedOfAbsent)(asked.name, name);
}

/** What your own claim waits for, if you have one, and how to take it back. It says so if the answer is no. */
export function useOwnClaim(room: RoomView): [waiting: string | undefined, withdraw: () => void] {
  const you = someone(room.you);
  const claimed = someone(you?.claims);
  const awaited = useRef<number | undefined>(undefined);
  useEffect(() => {
    // A festival's two frames arrive apart, and between them a granted claim has no claimant.
    if (!you) return;
    const refused = awaited.current !== undefined && !claimed && you.id !== awaited.current;
    if (refused) notify(t().room.claim.declined);
    awaited.current = claimed?.id;
  }, [claimed, you]);

  function withdraw() {
    awaited.current = undefined;
    command(["claim", null]);
  }
  return [claimed && awaitedBy(room, claimed), withdraw];
}

/** The first claim that is yours to answer. `view` is the room's running match, if there is one. */
export function ClaimRequest({ view, room }: { view: MatchView | null; room: RoomView }) {
  const asker = room.requests
    .flatMap((id) => someone(id) ?? [])
    .find(({ claims }) => claims !== null && canBeClaimed(view, room, claims));
  const claimed = someone(asker?.claims);
  if (!asker || !claimed) return null;
  return (
    <HostQuestion
      question={t().room.claim.request(asker.name, claimed.name, room.organisers.includes(claimed.id))}
      answer={(granted) => ["answer_claim", asker.id, claimed.id, granted]}
    />
  );
}
