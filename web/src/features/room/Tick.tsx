import type { Command } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import { command, failedCommands } from "./command";

interface Props {
  name: string;
  hint: string;
  on: boolean;
  change: (on: boolean) => Command;
}

export function Tick({ name, hint, on, change }: Props) {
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
