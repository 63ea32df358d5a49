// One session for each person at this device. The room says who they are. The page's own session speaks for the
// first of them, who is the host if any of them is, and this module keeps the sessions of the others.
import { computed, effect, signal, untracked } from "@preact/signals";
import { browser, session } from "../../shared/net/connection";
import { companionFor, lead } from "../../shared/net/device";
import { asShown } from "../../shared/net/people";
import { type ExitReason, RETRY_MS, Session } from "../../shared/net/session";
import { notify } from "../../shared/page/notices/toast";
import type { Command, MatchView, RoomView } from "../../shared/protocol.gen";
import { hearAnswer } from "../match/state/actions";
import { afterFrame, otherPlayers } from "../match/state/players";
import { words } from "./words";

class PersonSession extends Session {
  readonly view = signal<MatchView | null>(null);

  constructor(
    readonly code: string,
    readonly companion: number,
    leaving: readonly string[] = [],
  ) {
    super({ ...browser, companion: () => companion, leaving: signal(leaving) });
    this.subscribe((frame) => {
      this.view.value = afterFrame(this.view.value, asShown(frame));
      hearAnswer(frame);
    });
  }
}

const others = signal<readonly PersonSession[]>([]);
/** Those who have asked to enter, and whom the room has yet to list. */
const arrivals = new Map<number, PersonSession>();
/** Those whose Sair the room has yet to confirm. */
const leavers = signal<readonly number[]>([]);

/** The people at this device, but for those who are on their way out. */
export const staying = computed(
  () => session.room.value?.device.filter(({ companion }) => !leavers.value.includes(companion)) ?? [],
);

/** Seats one more person. Gives null once the room lists them, or else why they were refused. */
export async function enter(code: string, companion: number, nickname: string): Promise<ExitReason | null> {
  const arriving = new PersonSession(code, companion);
  arrivals.set(companion, arriving);
  keepSessions();
  arriving.join(["enter", code, nickname]);
  const outcome = computed(() => {
    const room = session.room.value;
    if (room?.code !== code) return "left";
    return room.device.some((person) => person.companion === companion) || arriving.exitReason.value;
  });
  const result = await new Promise<ExitReason | true>((resolve) => {
    effect(function (this: { dispose(): void }) {
      const result = outcome.value;
      if (!result) return;
      this.dispose();
      resolve(result);
    });
  });
  arrivals.delete(companion);
  if (!others.peek().includes(arriving)) arriving.end(null);
  return result === true ? null : result;
}

/** Whoever has no session here speaks through the page's own. */
export function sendAs(companion: number, command: Command): void {
  (others.peek().find((other) => other.companion === companion) ?? session).socket.send(command);
}

/** It is repeated until the room confirms it, for as long as the page lives. */
const sayLeave = (code: string, companion: number) =>
  new PersonSession(code, companion, [code]).finishLeaving();

export function leaveTogether({ code, device }: RoomView): void {
  // If the page's own session has to dial again, it does so as the owner.
  const isOwnerHere = !companionFor(["enter", code]);
  for (const { companion } of device) if (companion > 0 || !isOwnerHere) sayLeave(code, companion);
  session.leave();
}

export function leaveAlone(room: RoomView, companion: number): void {
  if (staying.peek().length === 1) leaveTogether(room);
  else {
    leavers.value = [...leavers.peek(), companion];
    sayLeave(room.code, companion);
  }
}

function followRoom(room: RoomView | null): void {
  const [first, ...rest] = staying.peek();
  const isWanted = ({ code, companion }: PersonSession) =>
    code === room?.code && rest.some((person) => person.companion === companion);
  const kept = others.peek().filter(isWanted);
  for (const other of others.peek()) if (!kept.includes(other)) other.end(null);
  const missing = rest.filter(({ companion }) => !kept.some((other) => other.companion === companion));
  const added = room ? missing.map(({ companion }) => sessionFor(room.code, companion)) : [];
  if (added.length > 0 || kept.length < others.peek().length) others.value = [...kept, ...added];
  if (room && first && first.member !== room.you) speakFor(room.code, first.companion);
}

function sessionFor(code: string, companion: number): PersonSession {
  const person = arrivals.get(companion) ?? new PersonSession(code, companion);
  if (!arrivals.has(companion)) person.join(["enter", code]);
  return person;
}

function speakFor(code: string, companion: number): void {
  const isAsked = lead.peek()?.[0] === code && lead.peek()?.[1] === companion;
  if (isAsked && session.status.peek() !== "online") return;
  lead.value = [code, companion];
  session.introduce(null);
}

/** Companions can't play on once the page is removed from the room, or the room has become a festival. */
function leaveWithThePage(): void {
  let last: RoomView | null = null;
  effect(() => {
    const [before, room, exitReason] = [last, session.room.value, session.exitReason.value];
    last = room;
    const isFestival = Boolean(room?.festival) && room?.code === before?.code;
    if (!before || !(isFestival || exitReason === "removed")) return;
    const going = before.device.filter(({ member }) => member !== before.you);
    untracked(() => {
      for (const { companion } of going) sayLeave(before.code, companion);
      if (isFestival && going.length > 0) notify(words().festival);
    });
  });
}

let isKeeping = false;

export function keepSessions(): void {
  if (isKeeping) return;
  isKeeping = true;
  leaveWithThePage();

  effect(() => {
    const room = session.room.value;
    const listed = leavers.value.filter((number) =>
      room?.device.some(({ companion }) => companion === number),
    );
    if (listed.length < leavers.value.length) leavers.value = listed;
    untracked(() => followRoom(room));
  });

  effect(() => {
    otherPlayers.value = others.value.flatMap((other) =>
      other.view.value ? [{ view: other.view.value, send: (command) => other.send(command) }] : [],
    );
  });

  // A limit can turn a session away for a while, and the room still has its person.
  effect(() => {
    const refused = others.value.filter((other) => other.exitReason.value);
    const retry = setTimeout(() => {
      for (const other of refused) other.join(["enter", other.code]);
    }, RETRY_MS);
    return () => clearTimeout(retry);
  });

  const recheck = () => {
    for (const other of others.peek()) other.recheck();
  };
  document.addEventListener("visibilitychange", recheck);
  addEventListener("online", recheck);
}
