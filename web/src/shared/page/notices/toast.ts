import { signal } from "@preact/signals";
import { subscribe } from "../../net/connection";
import { announce } from "../../ui/announce";
import { refusalText } from "./refusal";

const SHOWN_MS = 6_000;

/** The table and the forms word these commands' refusals themselves. */
const WORDED_ELSEWHERE = ["play", "keep", "proceed", "resume", "enter", "sync", "visibility", "ping", "pong"];

export const toast = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, and says it to a screen reader. */
export function notify(sentence: string): void {
  toast.value = sentence;
  announce(sentence);
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = null;
  }, SHOWN_MS);
}

export function showRefusals(): void {
  subscribe((frame) => {
    if (frame[0] !== "refused" || WORDED_ELSEWHERE.includes(frame[2])) return;
    notify(refusalText(frame[1]));
  });
}
