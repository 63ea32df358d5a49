import { signal } from "@preact/signals";
import { send, subscribe } from "../../shared/net/connection";
import { notify } from "../../shared/page/notices/toast";
import type { Command } from "../../shared/protocol.gen";
import { t } from "../../shared/text";

/** Counts the commands that came to nothing. A control that reads it is then put back as the room has it. */
export const failedCommands = signal(0);

export function countRefusals(): void {
  subscribe((frame) => {
    if (frame[0] === "refused") failedCommands.value++;
  });
}

/** Sends a room command, or says why nothing happened. True if it was sent. */
export function command(what: Command): boolean {
  if (send(what)) return true;
  failedCommands.value++;
  notify(t().trouble.offline);
  return false;
}
