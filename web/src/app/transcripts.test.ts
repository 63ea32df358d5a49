// The simulation plays with a page written in Python. These transcripts say what it does, step by step.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "../features/match/state/follow";
import type { Entrance } from "../shared/net/entrance";
import { Session } from "../shared/net/session";
import type { Frame, MatchView } from "../shared/protocol.gen";

type Step = ["join", Entrance] | ["receive", Frame] | ["wait", number] | ["open" | "close" | "hide" | "show"];
type Line = [step: Step, sent: unknown[][], changed: Record<string, unknown>];

function readTranscripts(): [string, Line[]][] {
  const text = readFileSync(new URL("../../../tests/unit/transcripts/page.jsonl", import.meta.url), "utf8");
  const transcripts: [string, Line[]][] = [];
  for (const json of text.trimEnd().split("\n")) {
    const line: string | Line = JSON.parse(json);
    if (typeof line === "string") transcripts.push([line, []]);
    else transcripts.at(-1)?.[1].push(line);
  }
  return transcripts;
}

class Page {
  readonly sent: unknown[][] = [];
  private readonly sockets: WebSocket[] = [];
  private hidden = false;
  private view: MatchView | null = null;
  private readonly session = new Session({
    dial: () => this.dial(),
    secret: () => "s".repeat(16),
    hidden: () => this.hidden,
  });

  constructor() {
    this.session.seen = () => this.view && [this.view.id, this.view.position];
    this.session.subscribe((frame) => {
      if (frame[0] === "snapshot") this.view = frame[2];
      else if (frame[0] === "news" && this.view) this.view = frame[2].reduce(follow, this.view);
    });
  }

  take(step: Step): void {
    const socket = this.sockets.at(-1) as WebSocket;
    if (step[0] === "join") this.session.join(step[1]);
    else if (step[0] === "wait") vi.advanceTimersByTime(step[1]);
    else if (step[0] === "receive") socket.onmessage?.({ data: JSON.stringify(step[1]) } as MessageEvent);
    else if (step[0] === "open") Object.assign(socket, { readyState: 1 }).onopen?.({} as Event);
    else if (step[0] === "close") socket.onclose?.({} as CloseEvent);
    else {
      this.hidden = step[0] === "hide";
      this.session.recheck();
    }
    if (this.session.room.value?.match !== this.view?.id) this.view = null;
  }

  state(): Record<string, unknown> {
    const { status, room, exitReason } = this.session;
    const { seats = [], ...view } = this.view ?? ({} as Partial<MatchView>);
    const fields = (path: string, object: object) =>
      Object.entries(object).map(([name, value]) => [`${path}.${name}`, value]);
    return {
      sockets: this.sockets.length,
      status: status.value,
      exit: exitReason.value,
      room: room.value?.code,
      ...Object.fromEntries(fields("view", view)),
      ...Object.fromEntries(seats.flatMap((seat, number) => fields(`seat${number}`, seat))),
    };
  }

  private dial(): WebSocket {
    const send = (text: string) => this.sent.push(JSON.parse(text));
    const socket = { OPEN: 1, readyState: 0, send, close() {} } as unknown as WebSocket;
    this.sockets.push(socket);
    return socket;
  }
}

const withoutNulls = (state: object) =>
  Object.fromEntries(Object.entries(state).filter(([, v]) => v != null));

/** Python writes out the defaults at a command's end, and the page leaves them off. */
const withoutDefaults = (command: unknown[]) => command.slice(0, command.findLastIndex(Boolean) + 1);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.6);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each(readTranscripts())("the page does what the simulation's does: %s", (_, lines) => {
  const [page, expected] = [new Page(), {}];
  expect.assertions(2 * Math.max(1, lines.length));
  for (const [number, [step, sent, changed]] of lines.entries()) {
    page.take(step);
    const where = `step ${number}, ${step[0]}`;
    expect(page.sent.splice(0).map(withoutDefaults), where).toEqual(sent.map(withoutDefaults));
    expect(withoutNulls(page.state()), where).toEqual(withoutNulls(Object.assign(expected, changed)));
  }
});
