import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { RoomView } from "../protocol.gen";
import { BUSY_MS, type MatchFrame, RETRY_MS, Session } from "./session";
import { CONNECT_MS, MAX_RETRY_MS, PROBE_MS, SILENCE_MS } from "./socket";

class FakeSocket {
  readonly OPEN = 1;
  readyState = 0;
  sent: unknown[][] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  accept() {
    this.readyState = this.OPEN;
    this.onopen?.();
  }
  say(...frame: unknown[]) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
}

let sockets: FakeSocket[];
let heard: MatchFrame[];
let hidden: boolean;
let session: Session;

const socket = () => sockets.at(-1) as FakeSocket;
const lastSent = () => socket().sent.at(-1);
const room = (changes: Partial<RoomView> = {}) => ({
  code: "BODE",
  quick: false,
  you: 7,
  seats: [{ member: 7, bot: null }],
  members: [],
  match: null,
  ...changes,
});

function sitDown(changes: Partial<RoomView> = { match: "m1" }) {
  session.join([changes.quick ? "quick" : "create", "Ana"]);
  socket().accept();
  socket().say("room", room(changes));
  if (changes.match) socket().say("snapshot", 5, {}, []);
}

function reconnect() {
  socket().onclose?.();
  vi.advanceTimersByTime(MAX_RETRY_MS);
  socket().accept();
}

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, heard, hidden] = [[], [], false];
  const dial = () => {
    sockets.push(new FakeSocket());
    return socket() as unknown as WebSocket;
  };
  session = new Session({ dial, secret: () => "secret", hidden: () => hidden });
  session.subscribe((frame) => heard.push(frame));
});

afterEach(() => vi.useRealTimers());

describe("staying alive", () => {
  test("every beat is answered, and a silent socket is replaced", () => {
    sitDown();
    vi.advanceTimersByTime(SILENCE_MS - 1);
    socket().say("beat", 5, false);
    expect(lastSent()).toEqual(["pong"]);
    vi.advanceTimersByTime(SILENCE_MS - 1);
    expect(session.status.value).toBe("online");
    vi.advanceTimersByTime(2);
    expect([session.status.value, sockets.length]).toEqual(["reconnecting", 2]);
  });

  test("it tries for ever, never far apart, even if a try hangs", () => {
    sitDown();
    for (let tries = 1; tries <= 300; tries++) {
      socket().onclose?.();
      vi.advanceTimersByTime(MAX_RETRY_MS);
      expect(sockets).toHaveLength(tries + 1);
    }
    vi.advanceTimersByTime(CONNECT_MS);
    expect(sockets).toHaveLength(302);
  });

  test("on waking it keeps a socket that answers, and replaces one that doesn't", () => {
    sitDown();
    session.recheck();
    expect(socket().sent.slice(-2)).toEqual([["visibility", false], ["ping"]]);
    socket().say("beat", 5, false);
    vi.advanceTimersByTime(PROBE_MS + 1);
    expect(sockets).toHaveLength(1);
    session.recheck();
    vi.advanceTimersByTime(PROBE_MS + 1);
    expect(sockets).toHaveLength(2);
  });

  test("unknown frames and noise are ignored", () => {
    sitDown();
    socket().say("fireworks", 1);
    socket().onmessage?.({ data: "{not json" });
    expect([session.status.value, heard.length]).toEqual(["online", 1]);
  });

  test("a dismissal ends the tries", () => {
    sitDown();
    socket().say("dismissed", "removed");
    vi.advanceTimersByTime(60_000);
    expect([session.exitReason.value, session.room.value, sockets.length]).toEqual(["removed", null, 1]);
  });
});

describe("coming back", () => {
  test("it enters with the nickname and what it last saw, and sends nothing until the snapshot", () => {
    sitDown();
    session.seen = () => ["m1", 12];
    hidden = true;
    reconnect();
    socket().say("room", room({ match: "m1" }));
    expect(session.send(["play", "m1", 12, "v0"])).toBe(false);
    socket().say("snapshot", 9, {}, []);
    expect(session.status.value).toBe("online");
    expect(socket().sent).toEqual([
      ["hello", 1, "secret"],
      ["visibility", true],
      ["enter", "BODE", "Ana", "m1", 12],
    ]);
  });

  test("an entrance that the server couldn't answer is repeated", () => {
    session.join(["enter", "BODE"]);
    socket().accept();
    socket().say("refused", "unavailable", "enter");
    vi.advanceTimersByTime(RETRY_MS);
    expect(socket().sent.filter(([tag]) => tag === "enter")).toHaveLength(2);
    expect(session.exitReason.value).toBeNull();
  });

  test.each([
    ["gone", ["refused", "no_such_room", "enter"]],
    ["full", ["refused", "room_full", "enter"]],
    ["playing without us", ["room", room({ quick: true, match: "m1", you: 8 })]],
  ])("it queues again when its Jogar agora table is %s", (_, answer) => {
    sitDown({ quick: true });
    reconnect();
    socket().say(...answer);
    socket().accept();
    expect(lastSent()).toEqual(["quick", "Ana"]);
  });

  test("a limit turns a newcomer away, but only delays someone who is coming back", () => {
    sitDown();
    reconnect();
    socket().say("refused", "too_many", "enter");
    vi.advanceTimersByTime(RETRY_MS);
    expect(socket().sent.filter(([tag]) => tag === "enter")).toHaveLength(2);

    session.join(["create", "Ana"]);
    socket().accept();
    socket().say("refused", "too_many", "create");
    expect(session.exitReason.value).toBe("too_many");
  });

  test("a private room that is gone ends the session", () => {
    sitDown({});
    reconnect();
    socket().say("refused", "no_such_room", "enter");
    expect(session.exitReason.value).toBe("no_such_room");
  });

  test("a spectator whose nickname is refused goes on watching", () => {
    sitDown();
    session.introduce("\u200b");
    socket().accept();
    socket().say("refused", "bad_nickname", "enter");
    expect([lastSent(), session.exitReason.value]).toEqual([["enter", "BODE"], null]);
  });
});

describe("a tab left in the background", () => {
  const company = (present: boolean) =>
    ({
      host: 7,
      seats: [7, 8].map((member) => ({ member, bot: null })),
      members: [{ id: 8, present }],
    }) as unknown as Partial<RoomView>;

  function hideFor(ms: number) {
    hidden = true;
    session.recheck();
    for (let passed = 0; passed <= ms; passed += 5000) {
      socket().say("beat", null, false);
      vi.advanceTimersByTime(5000);
    }
  }

  test("a hidden host says so and stays connected, since the room lends the role", () => {
    sitDown(company(true));
    hideFor(120_000);
    expect([session.status.value, socket().readyState]).toEqual(["online", 1]);
    expect(socket().sent).toContainEqual(["visibility", true]);
  });
});

describe("versions", () => {
  test("news after a gap is held back until a snapshot", () => {
    sitDown();
    socket().say("news", 6, []);
    socket().say("news", 8, []);
    socket().say("news", 9, []);
    expect(session.status.value).toBe("reconnecting");
    expect(socket().sent.filter(([tag]) => tag === "sync")).toHaveLength(1);
    socket().say("snapshot", 9, {}, []);
    socket().say("news", 10, []);
    expect(heard.map((frame) => frame[1])).toEqual([5, 6, 9, 10]);
  });

  test.each([6, 4])("a beat at version %i, when the page has 5, asks until a snapshot comes", (version) => {
    sitDown();
    socket().say("beat", version, false);
    socket().say("beat", version, false);
    expect(socket().sent.filter(([tag]) => tag === "sync")).toHaveLength(2);
  });
});

describe("a full server", () => {
  beforeEach(() => {
    session.join(["create", "Ana"]);
    socket().accept();
    socket().say("refused", "busy", "create");
    socket().sent = [];
  });

  test("is asked again on the same socket, until it has room", () => {
    vi.advanceTimersByTime(BUSY_MS - 1);
    expect([session.turnedAway.value, socket().sent]).toEqual([true, []]);
    vi.advanceTimersByTime(BUSY_MS + 1);
    expect([sockets.length, socket().sent]).toEqual([1, [["create", "Ana"]]]);
    socket().say("room", room());
    expect([session.turnedAway.value, session.status.value]).toEqual([false, "online"]);
  });

  test("that hangs up is not dialled before the next try", () => {
    socket().onclose?.();
    vi.advanceTimersByTime(BUSY_MS - 1);
    expect(sockets).toHaveLength(1);
    vi.advanceTimersByTime(BUSY_MS + 1);
    socket().accept();
    expect([sockets.length, lastSent()]).toEqual([2, ["create", "Ana"]]);
  });

  test("is left alone by whoever gives up", () => {
    session.end("busy");
    vi.advanceTimersByTime(10 * BUSY_MS);
    expect([session.turnedAway.value, sockets.length, socket().sent]).toEqual([false, 1, []]);
  });
});
