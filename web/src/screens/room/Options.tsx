import { command, failedCommands } from "../../features/room/command";
import { ModeChoice, OptionTicks, Terms } from "../../features/room/MatchOptions";
import { MAX_SEATS, MIN_SEATS, type RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Choice } from "../../shared/ui/Choice";

const SIZES = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, at) => MIN_SEATS + at);

function SizeChoice({ room }: { room: RoomView }) {
  void failedCommands.value;
  const people = room.seats.filter((seat) => seat.member !== null).length;
  return (
    <Choice
      name="size"
      legend={t().room.options.size}
      values={SIZES}
      chosen={room.seats.length}
      label={String}
      isDisabled={(size) => size < people}
      onChoose={(size) => command(["resize", size])}
    />
  );
}

/** How the next match will be played: the host's controls, or for the others what was chosen. */
export function Options({ room }: { room: RoomView }) {
  return (
    <section class="panel room-options">
      <h2>{t().room.options.title}</h2>
      {room.may.includes("configure") ? (
        <div class="form">
          <ModeChoice chosen={room} />
          <SizeChoice room={room} />
          <OptionTicks chosen={room} />
        </div>
      ) : (
        <Terms chosen={room} />
      )}
    </section>
  );
}
