import { batch, computed, type Signal, signal } from "@preact/signals";
import {
  type Code,
  type Command,
  type DesafioView,
  type FestivalView,
  type Frame,
  type NewsFrame,
  type Notice,
  PROTOCOL,
  type ReactedFrame,
  type RefusedFrame,
  type RoomView,
  type SnapshotFrame,
} from "../protocol.gen";
import { Departures } from "./departures";
import { type Entrance, isForScreen, nicknameIn, type Seen, withSeen } from "./entrance";
import { ReconnectingSocket } from "./socket";

export const RETRY_MS = 1_500;
/** A full server is asked again after this long, and up to as long again, so that a crowd spreads out. */
export const BUSY_MS = 4_000;
/** A newcomer is told of these; someone who already has a place just waits them out. */
const TEMPORARY: readonly Code[] = ["too_fast", "too_many", "server_full"];

/** `online` means that what the page shows is current: the room is in, and its match's snapshot too. */
export type Status = "idle" | "connecting" | "online" | "reconnecting";
export type MatchFrame = SnapshotFrame | NewsFrame | RefusedFrame | ReactedFrame;

/** Why the page is out of its room, or never got in. */
export type ExitReason = Code | "ended" | "left";

export interface Environment {
  dial(): WebSocket;
  /** Null while it isn't known yet. `secretArrived` then goes on. */
  secret(): string | null;
  merged?(): boolean;
  /** Which of the device's people takes this entrance. */
  companion?(entrance: Entrance | null): number;
  hidden(): boolean;
  /** The rooms whose Sair the server has yet to confirm, where they outlast the page. */
  leaving?: Signal<readonly string[]>;
}

export const isSeated = (room: RoomView): boolean => room.seats.some((seat) => seat.member === room.you);

/** A page's stay in one room or Desafio, across any number of sockets. */
export class Session {
  readonly status = signal<Status>("idle");
  readonly room = signal<RoomView | null>(null);
  /** Set where the room is a festival, with the `performance.now()` from which its times count. */
  readonly festival = signal<{ readonly view: FestivalView; readonly since: number } | null>(null);
  /** The page is a shared display, which is nobody in the room. At a festival it has no `room`. */
  readonly onScreen = signal(false);
  /** How the try that was asked about stands. A Desafio has no room. */
  readonly desafio = signal<DesafioView | null>(null);
  /** The id of the match that the page is to show. */
  readonly match = computed(() => (this.room.value ?? this.desafio.value)?.match ?? null);
  readonly exitReason = signal<ExitReason | null>(null);
  /** The socket works, but an outage of ours holds up play. */
  readonly stalled = signal(false);
  /** The server is full, and the entrance is being repeated until it is accepted. */
  readonly turnedAway = signal(false);
  /** The release of the gateway that last welcomed us. */
  readonly release = signal<string | null>(null);
  /** What the operator has to say on every page. */
  readonly notice = signal<Notice | null>(null);
  seen: () => Seen | null = () => null;

  readonly socket: ReconnectingSocket;
  private readonly departures: Departures;
  private readonly listeners = new Set<(frame: MatchFrame) => void>();
  private entrance: Entrance | null = null;
  /** Null while a snapshot is awaited. */
  private version: number | null = null;
  private admitted = false;
  private lacksSecret = false;
  private awaitsRetry = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly page: Environment) {
    this.socket = new ReconnectingSocket(page.dial, {
      opened: () => this.sayHello(),
      received: (frame) => batch(() => this.receive(frame)),
      dropped: () => {
        this.stalled.value = false;
        this.markStale();
        if (this.awaitsRetry) this.socket.close();
      },
    });
    this.departures = new Departures(page.leaving ?? signal([]), this.socket, RETRY_MS, () =>
      this.entrance ? this.sendEntrance() : this.socket.close(),
    );
  }

  /** Tells the server of any Sair that an earlier page could not. */
  finishLeaving(): void {
    if (!this.entrance && this.departures.sendNext()) this.socket.open();
  }

  /** Sair. The socket may be dead and look open, so it is tested at once. */
  leave(): void {
    const room = this.room.peek();
    if (room) this.departures.add(room.code);
    this.departures.sendNext();
    this.end("left");
    this.socket.probe();
  }

  join(entrance: Entrance): void {
    batch(() => {
      this.end(null);
      this.entrance = entrance;
      this.onScreen.value = isForScreen(entrance);
      this.status.value = "connecting";
    });
    this.socket.open();
  }

  /**
   * Enters the same room on a new socket: as a nameless spectator with a nickname, who keeps watching if it is
   * refused, or as another of the device's people.
   */
  introduce(nickname: string | null): void {
    const room = this.room.peek();
    if (!room) return;
    this.entrance = ["enter", room.code, nickname];
    this.markStale();
    this.socket.open();
  }

  /** Hangs up. The seat is kept. */
  end(exitReason: ExitReason | null): void {
    clearTimeout(this.retry);
    if (!this.departures.waiting) this.socket.close();
    this.entrance = null;
    this.awaitsRetry = false;
    batch(() => {
      this.turnedAway.value = false;
      this.room.value = null;
      this.festival.value = null;
      this.desafio.value = null;
      this.status.value = "idle";
      this.stalled.value = false;
      this.exitReason.value = exitReason;
    });
  }

  send(command: Command): boolean {
    return this.status.peek() === "online" && this.socket.send(command);
  }

  subscribe(listener: (frame: MatchFrame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The page was shown or hidden, or the network came back. */
  recheck(): void {
    this.socket.send(["visibility", this.page.hidden()]);
    if (!this.page.hidden()) this.socket.probe();
  }

  secretArrived(): void {
    if (this.lacksSecret) this.sayHello();
  }

  private sayHello(): void {
    clearTimeout(this.retry);
    this.admitted = this.awaitsRetry = false;
    this.markStale();
    const secret = this.page.secret();
    this.lacksSecret = secret === null;
    if (secret === null) return;
    const [merged, companion] = [this.page.merged?.() ?? false, this.page.companion?.(this.entrance) ?? 0];
    this.socket.send(
      merged || companion ? ["hello", PROTOCOL, secret, merged, companion] : ["hello", PROTOCOL, secret],
    );
    if (this.page.hidden()) this.socket.send(["visibility", true]);
    if (this.departures.sendNext()) return;
    if (this.entrance) this.sendEntrance();
    else this.socket.close();
  }

  private sendEntrance(): void {
    if (this.entrance) this.socket.send(withSeen(this.entrance, this.match.peek() ? this.seen() : null));
  }

  private receive(frame: Frame): void {
    if (this.departures.hear(frame)) return;
    switch (frame[0]) {
      case "welcome":
        this.stalled.value = false;
        this.release.value = frame[2];
        this.notice.value = frame[3];
        break;
      case "room":
        this.showRoom(frame[1]);
        break;
      case "festival":
        this.festival.value = { view: frame[1], since: performance.now() };
        if (this.onScreen.peek()) this.showFestival(frame[1].code);
        break;
      case "desafio":
        this.showDesafio(frame[1]);
        break;
      case "snapshot":
        this.version = frame[1];
        this.status.value = "online";
        this.publish(frame);
        break;
      case "news":
        if (this.version === frame[1] - 1) {
          this.version = frame[1];
          this.publish(frame);
        } else if (this.version !== null) this.resync();
        break;
      case "beat":
        this.stalled.value = frame[2];
        this.notice.value = frame[3];
        if (this.missedSomething(frame[1])) this.resync();
        break;
      case "reacted":
        this.publish(frame);
        break;
      case "refused":
        this.refused(frame);
        break;
      case "dismissed":
        this.end(frame[1]);
        break;
    }
  }

  private showRoom(view: RoomView): void {
    if (!isSeated(view) && this.queueAgain()) return;
    this.admit();
    this.entrance = this.onScreen.peek()
      ? ["screen", view.code]
      : ["enter", view.code, nicknameIn(this.entrance)];
    if (view.match !== this.room.peek()?.match) this.version = null;
    // A festival may turn back into a room. A display has no `room` while it shows a festival.
    if (!view.festival && (this.room.peek()?.festival || this.onScreen.peek())) this.festival.value = null;
    this.room.value = view;
    if (view.match === null) this.status.value = "online";
  }

  /** With no match there is nothing more to hear, so the socket is closed. */
  private showDesafio(view: DesafioView): void {
    if (view.match === null) this.end(null);
    else this.entrance = ["desafio", view.name];
    this.admit();
    this.desafio.value = view;
  }

  private admit(): void {
    this.admitted = true;
    this.turnedAway.value = false;
  }

  private showFestival(code: string): void {
    this.entrance = ["screen", code];
    this.room.value = null;
    this.status.value = "online";
  }

  private missedSomething(version: number | null): boolean {
    if (!this.admitted || !this.match.peek()) return false;
    return this.version === null || (version !== null && version !== this.version);
  }

  private refused(frame: RefusedFrame): void {
    const [, code, command] = frame;
    const room = this.room.peek();
    if (code === "outdated") this.end(code);
    else if (command !== this.entrance?.[0]) this.publish(frame);
    else if (code === "busy") this.waitForCapacity();
    else if (code === "unavailable" || (this.isInside() && TEMPORARY.includes(code))) {
      this.retry = setTimeout(() => this.sendEntrance(), RETRY_MS);
    } else if (code === "stale") {
      // The room has already written this socket off.
      this.retry = setTimeout(() => this.socket.open(), RETRY_MS);
    } else if (room && code === "bad_nickname") {
      this.entrance = ["enter", room.code];
      this.publish(frame);
      this.sendEntrance();
    } else if (!((code === "no_such_room" || code === "room_full") && this.queueAgain())) this.end(code);
  }

  /** If the gateway hangs up meanwhile, it is not dialled before the next try. */
  private waitForCapacity(): void {
    this.turnedAway.value = this.awaitsRetry = true;
    this.retry = setTimeout(
      () => {
        this.awaitsRetry = false;
        if (this.socket.heard) this.sendEntrance();
        else this.socket.open();
      },
      BUSY_MS * (1 + Math.random()),
    );
  }

  /** Jogar agora gives away the seat of whoever drops while waiting. If that was us, asks for another. */
  private queueAgain(): boolean {
    const room = this.room.peek();
    const nickname =
      nicknameIn(this.entrance) ?? room?.members.find((member) => member.id === room.you)?.name;
    const wasWaiting = room?.quick && !room.match && isSeated(room);
    if (!wasWaiting || !nickname || this.entrance?.[0] !== "enter") return false;
    this.entrance = ["quick", nickname];
    this.socket.open();
    return true;
  }

  private resync(): void {
    this.markStale();
    this.socket.send(["sync"]);
  }

  private markStale(): void {
    this.version = null;
    if (this.isInside()) this.status.value = "reconnecting";
  }

  private isInside(): boolean {
    return this.room.peek() !== null || this.festival.peek() !== null || this.match.peek() !== null;
  }

  private publish(frame: MatchFrame): void {
    for (const listener of this.listeners) listener(frame);
  }
}
