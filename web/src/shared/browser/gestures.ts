// One gesture is one action, on the whole page. The second half of a double tap does nothing, whether it lands on the
// same control or on whatever took its place. A control that is meant to be tapped again and again has `data-repeats`.
// Only a pointer's presses are judged, so a key or a screen reader's click always acts.

const FINGER_PX = 32;
const SAME_CONTROL_MS = 500;
/** Longer, because nobody reads something new and chooses it this fast. */
const REPLACED_MS = 700;

const CONTROL = "button, a, label, summary";
const REPEATING = "[data-repeats]";

interface Press {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly on: Element;
}

export function ignoreDoubleTaps(): void {
  let last: Press | undefined;
  let ignoring = false;

  // A touch fires `mousedown` too. It is what opens a menu or focuses a field.
  const onPress = (event: MouseEvent) => {
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    const on = event.target.closest(CONTROL) ?? event.target;
    const press = { x: event.clientX, y: event.clientY, at: event.timeStamp, on };
    ignoring = last !== undefined && isSecondHalf(last, press);
    if (ignoring) event.preventDefault();
    else last = on.matches("[aria-disabled=true]") ? undefined : press;
  };
  const onClick = (event: MouseEvent) => {
    if (ignoring && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    ignoring = false;
  };
  const onKey = (event: KeyboardEvent) => {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && !document.activeElement?.matches(REPEATING)) event.preventDefault();
  };
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  // Going back ends a gesture, so the same link can be tapped again at once.
  addEventListener("popstate", () => {
    last = undefined;
  });
}

function isSecondHalf(first: Press, second: Press): boolean {
  if (Math.hypot(second.x - first.x, second.y - first.y) >= FINGER_PX) return false;
  const elapsedMs = second.at - first.at;
  if (!first.on.contains(document.elementFromPoint(first.x, first.y))) return elapsedMs < REPLACED_MS;
  const actsOnce = first.on.matches(CONTROL) && !first.on.matches(REPEATING);
  return second.on === first.on && actsOnce && elapsedMs < SAME_CONTROL_MS;
}
