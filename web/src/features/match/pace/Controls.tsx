// The buttons by which someone alone with bots controls the match's pace. Each is absent where that isn't allowed.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lazy } from "../../../shared/page/lazy";
import { t } from "../../../shared/text";
import { Dialog } from "../../../shared/ui/Dialog";
import { Icon } from "../../../shared/ui/Icon";
import { chosenPace, ownPacing } from "./choice";
import { askForPause, mayStep, step } from "./pause";
import "./pace.css";

export const PaceSettings = lazy(async () => (await import("./Settings")).PaceSettings);
export const KeyList = lazy(async () => (await import("./Settings")).KeyList);

export const choosingPace = signal(false);

const closePace = () => {
  choosingPace.value = false;
};

export function PauseButton() {
  if (!ownPacing.value?.may_pause) return null;
  const label = t().match.pace.pause;
  return (
    <button
      type="button"
      class="pace-button"
      aria-label={label}
      title={label}
      onClick={() => askForPause(true)}
    >
      <Icon name="pause" />
    </button>
  );
}

export function PaceButton() {
  if (!ownPacing.value?.may_choose) return null;
  const { title, choices } = t().match.pace;
  const label = `${title}: ${choices[chosenPace.value]}`;
  const open = () => {
    choosingPace.value = true;
  };
  return (
    <button
      type="button"
      class="pace-button"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      data-pace={chosenPace.value}
      onClick={open}
    >
      <Icon name={chosenPace.value === "fast" ? "hurry" : "clock"} />
    </button>
  );
}

/** It stays through the person's own turn, so that it never drops the focus. */
export function StepButton() {
  const label = t().match.pace.next;
  return (
    <button
      type="button"
      class="pace-button step-button"
      aria-label={label}
      title={label}
      aria-disabled={!mayStep.value}
      onClick={step}
    >
      <Icon name="next" />
    </button>
  );
}

/** What `PaceButton` opens. A screen draws it beside its table. */
export function PaceDialog() {
  useEffect(() => closePace, []);
  if (!choosingPace.value) return null;
  return (
    <Dialog title={t().match.pace.title} onClose={closePace}>
      <PaceSettings />
    </Dialog>
  );
}
