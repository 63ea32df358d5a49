import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { whenServerAnswers } from "../../shared/net/reach";
import type { CordelView } from "../../shared/protocol.gen";
import { cordel, refreshCordel } from "./store";

const RETRY_MS = 5000;

/** Counts the files that were opened, whose entries may all be too old for the browser's copy. */
export const filesOpened = signal(0);

interface Whole {
  /** Until the server has answered, it is the browser's copy, with only the latest entries. */
  readonly view: CordelView;
  readonly state: "asking" | "whole" | "unreachable";
}

/** Every entry of the cordel, fetched again whenever the browser's copy changes. */
export function useWholeCordel(): Whole {
  const [whole, setWhole] = useState<CordelView | null>(null);
  const [failed, setFailed] = useState(false);
  const [tries, setTries] = useState(0);
  const copy = cordel.value;
  useEffect(() => void refreshCordel(), []);
  useEffect(() => {
    let cancelRetry: (() => void) | undefined;
    let current = true;
    void refreshCordel(true).then((view) => {
      if (!current) return;
      setFailed(!view);
      if (view) setWhole(view);
      else cancelRetry = whenServerAnswers(() => setTries(tries + 1), RETRY_MS);
    });
    return () => {
      current = false;
      cancelRetry?.();
    };
  }, [JSON.stringify(copy), filesOpened.value, tries]);
  return { view: whole ?? copy, state: whole ? "whole" : failed ? "unreachable" : "asking" };
}
