import { useLayoutEffect } from "preact/hooks";
import { trincaFrom } from "../../../features/records/moments";
import type { Playback } from "./playback";

/** Arrows step, Page Up and Page Down go by trincas, and the space bar plays, wherever those keys are free. */
export function usePlaybackKeys(playback: Playback): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector);
      if (event.altKey || event.ctrlKey || event.metaKey || isIn("dialog, select")) return;
      const step = playback.step.value;
      const destinations: Record<string, number> = {
        ArrowLeft: step - 1,
        ArrowRight: step + 1,
        PageDown: trincaFrom(playback.moments, step, -1),
        PageUp: trincaFrom(playback.moments, step, 1),
        Home: 0,
        End: playback.last,
      };
      const destination = destinations[event.key];
      if (destination !== undefined) playback.seek(destination);
      else if (event.key === " " && !isIn("button")) playback.toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [playback]);
}
