const KEPT_MS = 10_000;

/** Has a screen reader say the sentence once, after whatever it is saying. Returns a function that withdraws it. */
export function announce(sentence: string): () => void {
  // A modal makes the rest of the page inert, so each dialog has a live region of its own.
  const region =
    document.querySelector("dialog[open] [data-live]") ?? document.querySelector("body > [data-live]");
  const paragraph = document.createElement("p");
  paragraph.textContent = sentence;
  region?.append(paragraph);
  setTimeout(() => paragraph.remove(), KEPT_MS);
  return () => paragraph.remove();
}

/** A sentence stays on the page for a while after it is said, where a screen reader can go back to it. */
export function withdrawMentions(name: string): void {
  for (const said of document.querySelectorAll("[data-live] > p")) {
    if (said.textContent?.includes(name)) said.remove();
  }
}
