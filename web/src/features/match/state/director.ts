// Plays steps in order. Whatever is queued must be over by the time that the newest news would have been,
// had it been played on arrival; so a backlog, or a tab whose timers slept, is caught up by hurrying.
import { batch, signal } from "@preact/signals";
import type { Event, MatchView } from "../../../shared/protocol.gen";
import { type Scene, type Step, stepsOf, still } from "./scene";

/** Hears each event as it reaches the screen. `late` is set when it is being skipped past. */
type Listener = (event: Event, scene: Scene, late: boolean) => void;

const LATE_MS = 1000;

export class Director {
  readonly scene = signal<Scene | null>(null);
  /** Multiplies the time that a card takes to move: 1, less when hurrying, 0 for no motion. */
  readonly tempo = signal(1);

  private queue: Step[] = [];
  private dueAt = 0;
  private pace = 1;
  private hold: { readonly timer: ReturnType<typeof setTimeout>; readonly until: number } | null = null;
  /** While the match is paused: since when, and what was left of the hold. */
  private stopped: { readonly at: number; readonly heldMs: number } | null = null;

  constructor(private readonly listener: Listener) {}

  /** Shows a view at once, dropping whatever was queued. */
  cut(view: MatchView | null): void {
    this.release();
    this.queue = [];
    this.dueAt = 0;
    this.stopped = null;
    this.pace = view?.pace ?? 1;
    this.tempo.value = Math.min(1, this.pace);
    this.scene.value = view && still(view);
  }

  /** Shows a view once the queued steps, and the reveals in them, have been seen. */
  settle(view: MatchView): void {
    this.pace = view.pace;
    this.enqueue([{ change: () => still(view), holdMs: 0 }]);
  }

  play(events: readonly Event[]): void {
    for (const event of events) if (event[0] === "hurried") this.pace = event[2];
    this.enqueue(events.flatMap(stepsOf));
  }

  /** Cuts short everything that is queued. */
  skip(): void {
    if (this.stopped) return;
    this.dueAt = performance.now();
    this.release();
    this.advance();
  }

  /** Nothing moves on during a pause, so cards that were face up still get the rest of their time. */
  setPaused(paused: boolean): void {
    const [now, stopped] = [performance.now(), this.stopped];
    if (paused && !stopped) {
      this.stopped = { at: now, heldMs: Math.max(0, (this.hold?.until ?? now) - now) };
      this.release();
    } else if (!paused && stopped) {
      this.stopped = null;
      this.dueAt += now - stopped.at;
      if (stopped.heldMs > 0) this.wait(stopped.heldMs);
      else this.advance();
    }
  }

  private enqueue(steps: readonly Step[]): void {
    const now = this.stopped?.at ?? performance.now();
    this.queue.push(...steps);
    this.dueAt = Math.max(this.dueAt, now + this.lengthOf(steps));
    if (this.stopped) return;
    // A hold that was begun without hurry gives up its share too.
    const held = Math.max(0, (this.hold?.until ?? now) - now);
    this.release();
    if (held > 0) this.wait(held * this.hurry(held));
    else this.advance();
  }

  private advance(): void {
    batch(() => {
      const late = performance.now() > this.dueAt + LATE_MS;
      for (let step = this.queue.shift(); step && this.scene.value; step = this.queue.shift()) {
        const holdMs = step.holdMs * this.pace;
        const hurry = this.hurry(holdMs);
        this.tempo.value = Math.min(1, this.pace * hurry);
        this.scene.value = step.change(this.scene.value);
        if (step.tells) this.listener(step.tells, this.scene.value, late);
        if (holdMs * hurry > 0) return this.wait(holdMs * hurry);
      }
      this.tempo.value = Math.min(1, this.pace);
    });
  }

  /** The share of its time that each hold can have, the one about to begin included. */
  private hurry(holdMs: number): number {
    const needed = holdMs + this.lengthOf(this.queue);
    return needed === 0 ? 1 : Math.max(0, Math.min(1, (this.dueAt - performance.now()) / needed));
  }

  private lengthOf(steps: readonly Step[]): number {
    return steps.reduce((sum, step) => sum + step.holdMs, 0) * this.pace;
  }

  private wait(ms: number): void {
    const timer = setTimeout(() => {
      this.hold = null;
      this.advance();
    }, ms);
    this.hold = { timer, until: performance.now() + ms };
  }

  private release(): void {
    clearTimeout(this.hold?.timer);
    this.hold = null;
  }
}
