import type { Signal } from "@preact/signals";
import type { Code, Frame } from "../protocol.gen";
import type { ReconnectingSocket } from "./socket";

const NOTHING_TO_LEAVE: readonly Code[] = ["not_in_room", "no_such_room", "malformed"];

/**
 * Sair takes effect on the page at once. The room's code is kept until the server has confirmed it, and each
 * new socket says it before anything else, so that it can't undo a later return to the same room.
 */
export class Departures {
  private awaited: string | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly unconfirmed: Signal<readonly string[]>,
    private readonly socket: ReconnectingSocket,
    private readonly retryMs: number,
    private readonly onConfirmed: () => void,
  ) {}

  get waiting(): boolean {
    return this.awaited !== undefined;
  }

  add(code: string): void {
    this.unconfirmed.value = [code, ...this.unconfirmed.peek().filter((other) => other !== code)];
  }

  /** False if there is none to send. */
  sendNext(): boolean {
    clearTimeout(this.retry);
    this.awaited = this.unconfirmed.peek()[0];
    if (this.awaited !== undefined) this.socket.send(["leave", this.awaited]);
    return this.waiting;
  }

  /** True if the frame is about a room that the page has left, and so is no one else's to read. */
  hear(frame: Frame): boolean {
    const refusal = frame[0] === "refused" ? frame : null;
    if (!this.waiting || frame[0] === "welcome" || refusal?.[1] === "outdated") return false;
    if (refusal?.[2] === "leave" && !NOTHING_TO_LEAVE.includes(refusal[1])) {
      this.retry = setTimeout(() => this.sendNextOrFinish(), this.retryMs);
    } else if (frame[0] === "dismissed" || refusal?.[2] === "leave") {
      this.unconfirmed.value = this.unconfirmed.peek().filter((code) => code !== this.awaited);
      this.sendNextOrFinish();
    }
    return true;
  }

  private sendNextOrFinish(): void {
    if (!this.sendNext()) this.onConfirmed();
  }
}
