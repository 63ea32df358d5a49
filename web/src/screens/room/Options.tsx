import type { Command, Mode, RoomView } from "../../protocol.gen";
import { command, failedCommands } from "../../room/command";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";

const MODES: readonly Mode[] = ["classico", "rapido"];
const SIZES = [3, 4, 5, 6];

interface TickProps {
  name: string;
  hint: string;
  on: boolean;
  change: (on: boolean) => Command;
}

function Tick({ name, hint, on, change }: TickProps) {
  void failedCommands.value;
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => command(change(event.currentTarget.checked))}
      />
      <Icon name="check" />
      <span>
        <b>{name}</b> <small>{hint}</small>
      </span>
    </label>
  );
}

function HostOptions({ room }: { room: RoomView }) {
  const { options } = t().room;
  void failedCommands.value;
  const people = room.seats.filter((seat) => seat.member !== null).length;
  return (
    <div class="form">
      <fieldset class="choice">
        <legend>{options.mode}</legend>
        <div class="choice-row">
          {MODES.map((mode) => (
            <label key={mode}>
              <input
                type="radio"
                name="mode"
                checked={room.mode === mode}
                onChange={() => command(["configure", mode])}
              />
              <span>
                {t().app.modes[mode]} <small>{options.modeHints[mode]}</small>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset class="choice">
        <legend>{options.size}</legend>
        <div class="choice-row">
          {SIZES.map((size) => (
            <label key={size}>
              <input
                type="radio"
                name="size"
                checked={room.seats.length === size}
                disabled={size < people}
                onChange={() => command(["resize", size])}
              />
              <span>{size}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <Tick
        name={options.visibleMotes}
        hint={options.visibleMotesHint}
        on={room.visible_motes}
        change={(on) => ["configure", null, on]}
      />
      <Tick
        name={options.relaxed}
        hint={options.relaxedHint}
        on={room.relaxed}
        change={(on) => ["configure", null, null, on]}
      />
      <Tick
        name={options.longTurns}
        hint={options.longTurnsHint}
        on={room.long_turns}
        change={(on) => ["configure", null, null, null, on]}
      />
    </div>
  );
}

function Terms({ room }: { room: RoomView }) {
  const { options } = t().room;
  const terms = [
    [t().app.modes[room.mode], options.modeHints[room.mode]],
    room.visible_motes
      ? [options.visibleMotes, options.visibleMotesHint]
      : [options.secretMotes, options.secretMotesHint],
    ...(room.relaxed ? [[options.relaxed, options.relaxedHint]] : []),
    ...(room.long_turns ? [[options.longTurns, options.longTurnsHint]] : []),
  ];
  return (
    <ul class="room-terms">
      {terms.map(([name, hint]) => (
        <li key={name}>
          <b>{name}</b> {hint}
        </li>
      ))}
    </ul>
  );
}

/** How the next match will be played: the host's controls, or for the others what was chosen. */
export function Options({ room }: { room: RoomView }) {
  return (
    <section class="panel room-options">
      <h2>{t().room.options.title}</h2>
      {room.host === room.you ? <HostOptions room={room} /> : <Terms room={room} />}
    </section>
  );
}
