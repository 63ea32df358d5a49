// Latecomers: a spectator asks for a seat that a bot is playing, and the host answers.
import { useEffect, useRef, useState } from "preact/hooks";
import { Portrait } from "../../cards/Portrait";
import { send } from "../../net/connection";
import type { MatchView, MemberView, RoomView } from "../../protocol.gen";
import { NameDialog } from "../../room/NameDialog";
import { t } from "../../text";
import { announce } from "../../ui/announce";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { nameOf } from "../names";

interface Props {
  readonly view: MatchView;
  readonly room: RoomView;
}

export function SpectatorBanner({ view, room }: Props) {
  const text = t().match.watching;
  const me = room.members.find(({ id }) => id === room.you);
  const wanted = me?.wants_seat ?? null;
  const [asking, setAsking] = useState(false);
  const [declined, setDeclined] = useState(false);
  const waiting = useRef(false);

  useEffect(() => {
    setDeclined(waiting.current && wanted === null);
    waiting.current = wanted !== null;
  }, [wanted]);

  const withdraw = () => {
    waiting.current = false;
    send(["ask_seat", null]);
  };
  const asked = wanted !== null && (me?.seat_granted ? text.granted : text.asked)(nameOf(view, wanted));
  const seats = room.quick ? [] : seatsToAskFor(view, room);
  return (
    <section class="banner" aria-label={text.label}>
      <Icon name="eye" />
      <p role="status">{asked || (declined ? text.declined : text.label)}</p>
      {(asked ? !me?.seat_granted : seats.length > 0) && (
        <button type="button" class="button" onClick={asked ? withdraw : () => setAsking(true)}>
          {asked ? text.withdraw : text.ask}
        </button>
      )}
      {asking &&
        (me?.name ? (
          <SeatDialog view={view} seats={seats} onClose={() => setAsking(false)} />
        ) : (
          <NameDialog onClose={() => setAsking(false)} />
        ))}
    </section>
  );
}

/** A stand-in's seat can be had at once; a bot's, only if there is a round still to come. */
function seatsToAskFor(view: MatchView, room: RoomView): number[] {
  return view.seats.flatMap(({ occupant }, seat) => {
    const promised = room.members.some((member) => member.seat_granted && member.wants_seat === seat);
    const free = isBots(view, seat)
      ? view.round < view.rounds
      : ["stand_in", "idle"].includes(occupant.presence);
    return free && !promised ? [seat] : [];
  });
}

function isBots({ seats }: MatchView, seat: number): boolean {
  const occupant = seats[seat]?.occupant;
  return Boolean(occupant?.bot) || occupant?.presence === "left";
}

function SeatDialog({
  view,
  seats,
  onClose,
}: {
  readonly view: MatchView;
  readonly seats: number[];
  readonly onClose: () => void;
}) {
  const text = t().match.watching;
  const ask = (seat: number) => {
    send(["ask_seat", seat]);
    onClose();
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      {view.seats.map(
        ({ occupant }, seat) =>
          seats.includes(seat) && (
            <button type="button" key={seat} class="button seat-offer" onClick={() => ask(seat)}>
              <Portrait portrait={occupant.portrait} bot={occupant.bot !== null} />
              <span>
                {occupant.name} <small>{isBots(view, seat) ? text.nextRound : text.atOnce}</small>
              </span>
            </button>
          ),
      )}
    </Dialog>
  );
}

/** The host's side: the oldest request that has no answer yet. */
export function SeatRequest({ view, room }: Props) {
  const asker = room.members.find((member) => member.wants_seat !== null && !member.seat_granted);
  return asker && room.host === room.you ? <Request key={asker.id} view={view} asker={asker} /> : null;
}

function Request({ view, asker }: { readonly view: MatchView; readonly asker: MemberView }) {
  const text = t().match.watching;
  const question = text.request(asker.name, nameOf(view, asker.wants_seat ?? 0));
  useEffect(() => {
    announce(question);
  }, [question]);
  return (
    <section class="banner" aria-label={question}>
      <p>{question}</p>
      <button type="button" class="button green" onClick={() => send(["answer_ask", asker.id, true])}>
        {text.grant}
      </button>
      <button type="button" class="button" onClick={() => send(["answer_ask", asker.id, false])}>
        {text.decline}
      </button>
    </section>
  );
}
