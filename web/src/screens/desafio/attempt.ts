// Which try the screen is about, and how it stands. A try under way is named in the tab's history entry,
// for a reload, and in the person's cordel, for any other way back.
import { useEffect, useRef, useState } from "preact/hooks";
import { refreshCordel } from "../../features/cordel/store";
import { openTries } from "../../features/cordel/tries";
import { isLate, PAST_DAYS_PATH } from "../../features/desafio/pastDays";
import { askToday } from "../../features/desafio/today";
import { words } from "../../features/desafio/words";
import { director } from "../../features/match/state/live";
import { session } from "../../shared/net/connection";
import { notify } from "../../shared/page/notices/toast";
import { navigate } from "../../shared/page/route";
import type { DesafioView } from "../../shared/protocol.gen";
import { type Result, resultOf } from "./result";

interface Attempt {
  readonly stage: "asking" | "unbegun" | "playing" | "ended";
  readonly result: Result | null;
  /** What the lobby last said of the try. */
  readonly told: DesafioView | null;
  /** The screen's own try, or another Desafio livre. */
  readonly begin: () => void;
  readonly retry: () => void;
}

const newFreeName = () => `livre-${Math.random().toString(36).slice(2)}0`;
const pin = (name: string | null) => history.replaceState(name && { desafio: name }, "");
const pinned = (): string | undefined => history.state?.desafio;

/** `own` names the screen's own try: today's, or a past day's. */
export function useAttempt(free: boolean, own: string | undefined): Attempt {
  const asked = useRef<readonly [name: string, begin: boolean] | null>(null);
  const seen = useRef(new Set<string>());
  const [cordelKnown, setCordelKnown] = useState(false);
  const [told, setTold] = useState<DesafioView | null>(null);
  const [watched, setWatched] = useState<Result | null>(null);

  function open(name: string | undefined, begin: boolean) {
    if (!name) return;
    if (name !== asked.current?.[0] || begin) {
      setTold(null);
      setWatched(null);
    }
    asked.current = [name, begin];
    seen.current.add(name);
    if (begin) pin(name);
    session.join(["desafio", name, begin]);
  }
  const begin = () => open(free ? newFreeName() : own, true);
  function moveOn() {
    pin(null);
    const resumed = !isLate(own) && openTries(free).find((name) => !seen.current.has(name));
    if (resumed) {
      pin(resumed);
      open(resumed, false);
    } else if (free) begin();
    else open(own, false);
  }

  useEffect(() => void refreshCordel().then(() => setCordelKnown(true)), []);
  useEffect(() => {
    if (asked.current) {
      // The day has turned. A try under way outlasts it, and so does an end that may be about to be shared.
      if (!free && !pinned() && !watched && asked.current[0] !== own) moveOn();
    } else if (pinned()) open(pinned(), false);
    else if (cordelKnown) moveOn();
  }, [free || own, cordelKnown]);

  const answer = session.desafio.value;
  useEffect(() => {
    if (!answer || answer.name !== asked.current?.[0]) return;
    setTold(answer);
    if (watched) return;
    pin(answer.match && answer.name);
    if (!answer.match && answer.name !== own) moveOn();
  }, [answer]);

  const shown = director.scene.value?.view;
  const over = shown?.phase === "over" && !watched;
  useEffect(() => {
    if (!over) return;
    const result = resultOf(shown);
    setWatched(result);
    if (!result) {
      notify(words().closed);
      if (isLate(own)) navigate(PAST_DAYS_PATH, "replace");
      else moveOn();
    } else if (result.day) {
      pin(null);
      void askToday();
      open(result.late ? own : result.day, false); // For the latest counts.
    }
  }, [over]);

  const refusal = session.exitReason.value;
  useEffect(() => {
    if (refusal !== "not_now") return;
    notify(words().dayTurned);
    pin(null);
    void askToday();
  }, [refusal]);

  const result = watched ?? (told?.result && { ...told.result, grade: told.grade }) ?? null;
  const playing = told?.match && !watched;
  return {
    stage: playing ? "playing" : result ? "ended" : told ? "unbegun" : "asking",
    result,
    told,
    begin,
    retry: () => asked.current && open(...asked.current),
  };
}
