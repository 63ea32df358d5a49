import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/announce";

/** Puts the focus where a screen starts: on `[data-focus-home]`, or else its heading. */
export function focusScreen(): void {
  const scope = document.querySelector("dialog[open]") ?? document;
  const home =
    scope.querySelector<HTMLElement>("[data-focus-home]") ?? scope.querySelector<HTMLElement>("h1, h2");
  if (!home) return;
  if (home.tabIndex < 0) home.tabIndex = -1;
  home.focus({ preventScroll: true });
}

/** When the focused element is taken off the page and nothing else claims the focus, it goes home. */
export function keepFocus(root: HTMLElement): void {
  let focused: Node | null = null;
  document.addEventListener("focusin", (event) => {
    focused = event.target as Node;
  });
  const isLost = () => focused?.isConnected === false && document.activeElement === document.body;
  new MutationObserver(() => {
    if (isLost()) setTimeout(() => isLost() && focusScreen());
  }).observe(root, { childList: true, subtree: true });
}

/** Has a screen reader say a new screen's heading: by the focus or, behind an open dialog, by announcing it. */
export function useFocusOnArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (document.activeElement !== heading.current) announce(heading.current?.textContent ?? "");
  }, []);
  return heading;
}
