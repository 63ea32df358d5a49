// How the matches of a room or a festival will be played: the controls, and the same as a list.

import { type ConfigureCommand, OPTIONS, type RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Choice } from "../../shared/ui/Choice";
import { command, failedCommands } from "./command";
import { MODES } from "./practice";
import { Tick } from "./Tick";

type Option = (typeof OPTIONS)[number];
type Checkbox = Exclude<Option, "mode">;

const CHECKBOXES = OPTIONS.filter((option): option is Checkbox => option !== "mode");

interface Props {
  chosen: Pick<RoomView, Option>;
}

interface Term {
  readonly name: string;
  readonly hint: string;
}

/** The command has a place for each option, where a null leaves it as it is. */
function configure<O extends Option>(option: O, value: RoomView[O]): ConfigureCommand {
  return [
    "configure",
    ...OPTIONS.map((each) => (each === option ? value : null)),
  ] as unknown as ConfigureCommand;
}

/** What has been agreed, in words. A checkbox that is off is listed only if it has words for that. */
export function termsOf(chosen: Props["chosen"]): Term[] {
  const { modeHints, checkboxes } = t().room.options;
  const mode = { name: t().app.modes[chosen.mode], hint: modeHints[chosen.mode] };
  const others = CHECKBOXES.flatMap((option) => {
    const words: Term & { off?: Term } = checkboxes[option];
    return chosen[option] ? words : (words.off ?? []);
  });
  return [mode, ...others];
}

export function ModeChoice({ chosen }: Props) {
  const { options } = t().room;
  void failedCommands.value;
  return (
    <Choice
      name="mode"
      legend={options.mode}
      values={MODES}
      chosen={chosen.mode}
      label={(mode) => (
        <>
          {t().app.modes[mode]} <small>{options.modeHints[mode]}</small>
        </>
      )}
      onChoose={(mode) => command(configure("mode", mode))}
    />
  );
}

export function OptionTicks({ chosen }: Props) {
  const { checkboxes } = t().room.options;
  return (
    <>
      {CHECKBOXES.map((option) => (
        <Tick
          key={option}
          name={checkboxes[option].name}
          hint={checkboxes[option].hint}
          on={chosen[option]}
          change={(on) => configure(option, on)}
        />
      ))}
    </>
  );
}

export function Terms({ chosen }: Props) {
  return (
    <ul class="room-terms">
      {termsOf(chosen).map(({ name, hint }) => (
        <li key={name}>
          <b>{name}</b> {hint}
        </li>
      ))}
    </ul>
  );
}
