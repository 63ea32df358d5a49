// Where a reader was when they followed a link of the review, so that going back brings them there again.

/** The two boxes that a review scrolls in: the final score, and the viewer's dialog. */
const SCROLLERS = ".final, .dialog-body";

const scrolls = new Map<string, { readonly href: string; readonly scrolled: number }>();

export function rememberScroll(link: HTMLAnchorElement): void {
  const box = link.closest(SCROLLERS);
  if (box) scrolls.set(box.className, { href: link.href, scrolled: box.scrollTop });
}

/** Does nothing unless this is the link that was followed. */
export function restoreScroll(link: HTMLAnchorElement): void {
  const box = link.closest(SCROLLERS);
  const saved = box && scrolls.get(box.className);
  if (!box || saved?.href !== link.href) return;
  scrolls.delete(box.className);
  link.focus({ preventScroll: true });
  box.scrollTop = saved.scrolled;
}
