import type { Command, Frame } from "../protocol.gen";

export const SILENCE_MS = 12_000;
export const CONNECT_MS = 6_000;
export const PROBE_MS = 2_000;
export const MAX_RETRY_MS = 2_000;
const FIRST_RETRY_MS = 250;
/** A socket that dies younger than this counts as one more failed try. */
const SETTLED_MS = 5_000;

interface SocketEvents {
  opened(): void;
  received(frame: Frame): void;
  dropped(): void;
}

/**
 * One websocket, kept alive from `open` to `close`. A socket can look open when it is dead, so only
 * hearing from the server counts as life. Nothing is queued: `send` says whether the command left.
 */
export class ReconnectingSocket {
  /** Whether the server has spoken on the present socket. */
  heard = false;
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wanted = false;
  private failures = 0;
  private dialledAt = 0;

  constructor(
    private readonly dial: () => WebSocket,
    private readonly events: SocketEvents,
  ) {}

  /** Starts afresh, on a new socket. */
  open(): void {
    this.wanted = true;
    this.failures = 0;
    this.connect();
  }

  close(): void {
    this.wanted = false;
    this.discard();
  }

  send(command: Command): boolean {
    if (!this.socket || this.socket.readyState !== this.socket.OPEN) return false;
    this.socket.send(JSON.stringify(command));
    return true;
  }

  /** The page woke or the network changed: finds out now whether the socket survived. */
  probe(): void {
    if (!this.wanted) return;
    this.failures = 0;
    if (this.send(["ping"])) this.after(PROBE_MS, () => this.drop(0));
    else this.connect();
  }

  private connect(): void {
    this.discard();
    this.dialledAt = Date.now();
    try {
      this.socket = this.dial();
    } catch {
      // Some browsers throw for a socket that is forbidden, where the others close it.
      this.drop(this.nextRetryMs());
      return;
    }
    const socket = this.socket;
    socket.onopen = () => this.events.opened();
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.drop(this.nextRetryMs());
    this.after(CONNECT_MS, () => this.drop(0));
  }

  private receive(data: unknown): void {
    this.heard = true;
    this.after(SILENCE_MS, () => this.drop(0));
    const frame = parse(data);
    if (frame?.[0] === "beat") this.send(["pong"]);
    if (frame) this.events.received(frame);
  }

  /** Jittered, so that a restarted gateway isn't met by all its pages at once. */
  private nextRetryMs(): number {
    if (Date.now() - this.dialledAt > SETTLED_MS) this.failures = 0;
    const ceiling = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    return ceiling * (0.5 + Math.random() / 2);
  }

  private drop(retryMs: number): void {
    this.discard();
    this.after(retryMs, () => this.connect());
    this.events.dropped();
  }

  private discard(): void {
    this.heard = false;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

function parse(data: unknown): Frame | null {
  try {
    const frame: unknown = JSON.parse(String(data));
    return Array.isArray(frame) ? (frame as unknown as Frame) : null;
  } catch {
    return null;
  }
}
