// A translator or an extension swaps our text nodes for its own, and Preact would go on writing to nodes that
// nobody sees. So ours go back in, empty, beside the foreign ones. When Preact next changes anything in that
// element, the foreign nodes go and our words return, to be translated afresh.
import { options } from "preact";

interface Swap {
  readonly ours: Map<Text, string>;
  readonly foreign: Set<ChildNode>;
}

const swaps = new WeakMap<Node, Swap>();

const elementOf = ({ type, target }: MutationRecord) => (type === "childList" ? target : target.parentNode);

/** `written` are the nodes that have new words since the swap. */
function undo(element: Node, written: readonly Node[] = []): void {
  const swap = swaps.get(element);
  if (!swap) return;
  swaps.delete(element);
  for (const node of swap.foreign) node.remove();
  for (const [node, words] of swap.ours) if (!written.includes(node)) node.data = words;
}

function noteOurChanges(changes: readonly MutationRecord[]): void {
  const written = changes.map(({ target }) => target);
  for (const element of changes.map(elementOf)) if (element) undo(element, written);
}

function noteTheirChanges(changes: readonly MutationRecord[]): void {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes] as ChildNode[]);
  // Backwards, so that each node finds the neighbour that it had.
  for (const { target, removedNodes, nextSibling } of [...changes].reverse()) {
    if (removedNodes.length === 0) continue;
    const swap = swaps.get(target) ?? { ours: new Map<Text, string>(), foreign: new Set<ChildNode>() };
    for (const node of removedNodes) {
      if (swap.foreign.delete(node as ChildNode) || added.includes(node as ChildNode)) continue;
      if (!(node instanceof Text) || node.parentNode) continue;
      swap.ours.set(node, swap.ours.get(node) ?? node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
    if (swap.ours.size === 0) continue;
    swaps.set(target, swap);
    for (const node of added) {
      if (node.parentNode === target && !swap.ours.has(node as Text)) swap.foreign.add(node);
    }
    // "Show the original" takes the foreign nodes away.
    if (swap.foreign.size === 0) undo(target);
  }
}

export function surviveRewrittenText(root: HTMLElement): void {
  const note = (how: typeof noteOurChanges, changes: readonly MutationRecord[]) => {
    how(changes);
    observer.takeRecords();
  };
  const observer = new MutationObserver((changes) => note(noteTheirChanges, changes));
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      note(noteTheirChanges, observer.takeRecords());
      render();
      note(noteOurChanges, observer.takeRecords());
    });
}
