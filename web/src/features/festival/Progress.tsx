import { useEffect, useState } from "preact/hooks";
import { session } from "../../shared/net/connection";
import { outOfTouch } from "../../shared/net/reach";
import type { FestivalView } from "../../shared/protocol.gen";
import { awaitedOrganiser, isUnfinished } from "./view";
import { words } from "./words";
import "./festival.css";

const TICK_MS = 250;

/** `ms` counts from the arrival of the festival's latest frame, which may be long before this is drawn. */
function Timer({ ms }: { readonly ms: number }) {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const passed = Math.max(0, now - (session.festival.value?.since ?? now));
  const seconds = Math.ceil(Math.max(0, ms - passed) / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <b role="timer" aria-label={words().clock.timer}>
      {outOfTouch.value ? "?" : shown}
    </b>
  );
}

function awaited(view: FestivalView): [sentence: string, ms?: number] {
  const text = words().clock;
  if (view.ending) return [text.ending];
  switch (view.awaited) {
    case "tables":
      if (view.closes_in_ms !== null) return [text.closing, view.closes_in_ms];
      return [text.playing(view.tables.filter(isUnfinished).length)];
    case "organiser":
      return [`${text.held} ${awaitedOrganiser(view)}`];
    case "players":
      return [text.deserted];
    case "server":
      return [text.delayed];
    case null:
      return [text.next(view.etapa + 1), view.next_in_ms ?? 0];
  }
}

/** What a festival under way is waiting for, and for how long. */
export function Progress({ view }: { readonly view: FestivalView }) {
  const [sentence, ms] = awaited(view);
  return (
    <p class="festival-progress">
      <span role="status">{sentence}</span> {ms !== undefined && <Timer ms={ms} />}
    </p>
  );
}
