// A spectator asks for a seat that a bot is playing, or for the next match.
import { useEffect, useRef, useState } from "preact/hooks";
import { Portrait } from "../../../shared/cards/Portrait";
import type { MatchView, RoomView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { Banner } from "../../../shared/ui/Banner";
import { Dialog } from "../../../shared/ui/Dialog";
import { Icon } from "../../../shared/ui/Icon";
import { ClaimButtons, useOwnClaim } from "../../people/Claims";
import { personOf } from "../../people/everyone";
import { NameDialog } from "../../people/NameDialog";
import { command } from "../../room/command";
import { freeSeats, isBots, peopleOnOffer, seatsOnOffer } from "../../room/offers";
import { nameOf } from "../names";

interface Props {
  readonly view: MatchView;
  readonly room: RoomView;
}

export function SpectatorBanner({ view, room }: Props) {
  const text = t().match.watching;
  const me = personOf(room, room.you);
  const granted = Boolean(me?.seat_granted);
  // A request lapses if its seat's owner comes back, or the last round begins.
  const seat = me?.wants_seat ?? null;
  const wanted = seat !== null && (granted || freeSeats(view, room).includes(seat)) ? seat : null;
  const [claimWaits, withdrawClaim] = useOwnClaim(room);
  const [asking, setAsking] = useState(false);
  const [declined, setDeclined] = useState(false);
  const waiting = useRef(false);

  useEffect(() => {
    setDeclined(waiting.current && wanted === null);
    waiting.current = wanted !== null;
  }, [wanted]);

  function withdraw() {
    waiting.current = false;
    command(["ask_seat", null]);
  }
  const close = () => setAsking(false);
  const hasOffers = seatsOnOffer(view, room).length + peopleOnOffer(view, room).length > 0;
  const nextMatch = room.in_next_match ? text.playsNext : text.queued;

  function standing(): [sentence: string, label?: string, act?: () => void] {
    if (claimWaits) return [claimWaits, text.withdraw, withdrawClaim];
    if (wanted !== null && granted) return [text.granted(nameOf(view, wanted))];
    if (wanted !== null) return [text.asked(nameOf(view, wanted)), text.withdraw, withdraw];
    const sentence = me?.name ? `${declined ? text.declined : text.label}. ${nextMatch}` : text.label;
    if (hasOffers) return [sentence, text.ask, () => setAsking(true)];
    if (me?.name) return [sentence];
    return [sentence, room.entry === "open" ? text.askNext : text.askQueue, () => setAsking(true)];
  }

  const [sentence, label, act] = standing();
  return (
    <Banner label={text.label}>
      <Icon name="eye" />
      <p role="status">{sentence}</p>
      {label && (
        <button type="button" class="button" onClick={act}>
          {label}
        </button>
      )}
      {asking && !me?.name && <NameDialog onClose={close} />}
      {asking && me?.name && <SeatDialog view={view} room={room} onClose={close} />}
    </Banner>
  );
}

/** It closes itself when there is nothing to choose. */
function SeatDialog({ view, room, onClose }: Props & { readonly onClose: () => void }) {
  const text = t().match.watching;
  const [seats, people] = [seatsOnOffer(view, room), peopleOnOffer(view, room)];
  const isEmpty = seats.length + people.length === 0;
  useEffect(() => {
    if (isEmpty) onClose();
  }, [isEmpty, onClose]);

  if (isEmpty) return null;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <ClaimButtons people={people} onAsked={onClose} />
      {view.seats.map(
        ({ occupant }, seat) =>
          seats.includes(seat) && (
            <button
              type="button"
              key={seat}
              class="button seat-offer"
              onClick={() => command(["ask_seat", seat]) && onClose()}
            >
              <Portrait portrait={occupant.portrait} bot={occupant.bot !== null} />
              <span>
                {occupant.name} <small>{isBots(view, seat) ? text.nextRound : text.atOnce}</small>
              </span>
            </button>
          ),
      )}
      <button type="button" class="button quiet" onClick={onClose}>
        {text.waitForNext}
      </button>
    </Dialog>
  );
}
