import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "./words";

/**
 * The first items, and a button for more while there are any. The button goes right after the list, whose
 * first new item takes the focus.
 */
export function usePaged<Item>(items: readonly Item[], page: number): [readonly Item[], VNode | null] {
  const [count, setCount] = useState(page);
  const list = useRef<Element | null>(null);
  useLayoutEffect(() => (list.current?.children[count - page] as HTMLElement | undefined)?.focus(), [count]);

  function showMore({ currentTarget }: { currentTarget: Element }) {
    list.current = currentTarget.previousElementSibling;
    setCount(count + page);
  }

  const more = (
    <button type="button" class="button" onClick={showMore}>
      {words().more}
    </button>
  );
  return [items.slice(0, count), items.length > count ? more : null];
}
