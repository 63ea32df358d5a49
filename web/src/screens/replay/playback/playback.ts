// Moves through a match's moments, by hand or by itself. The step changes at once; the drawing may trail it,
// for as long as a turn's cards take to leave the stage.
import { batch, signal } from "@preact/signals";
import type { Flight } from "../../../features/match/state/scene";
import type { Moment } from "../../../features/records/moments";

interface Drawn {
  readonly step: number;
  readonly flight: Flight;
  /** False after a jump, where a card's journey would explain nothing. */
  readonly moving: boolean;
}

const SPEEDS = [1, 2, 4];
const LEAVE_MS = 420;
const HOLD_MS: Record<Moment["kind"], number> = {
  turn: 700,
  goes_on: 1200,
  miss: 1900,
  timeout: 1500,
  trinca: 2000,
  summary: 4000,
  verdict: 0,
};

export class Playback {
  readonly step = signal(0);
  readonly frame = signal<Drawn>({ step: 0, flight: "out", moving: false });
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly last: number;

  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly moments: readonly Moment[],
    private readonly hasMotion: () => boolean,
  ) {
    this.last = moments.length - 1;
  }

  /** Goes there and stays. */
  seek(step: number): void {
    batch(() => {
      this.playing.value = false;
      this.show(Math.max(0, Math.min(this.last, step)));
    });
  }

  toggle(): void {
    const step = this.step.value;
    if (this.playing.value) this.seek(step);
    else {
      this.playing.value = true;
      this.show(step === this.last ? 0 : step + 1);
    }
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private show(step: number): void {
    const { step: drawn, flight } = this.frame.value;
    const kind = this.moments[drawn]?.kind;
    const moving = step === this.step.value + 1 && this.hasMotion();
    this.stop();
    this.step.value = step;
    if (step === this.last) this.playing.value = false;
    if (moving && flight === "out" && (kind === "miss" || kind === "timeout" || kind === "trinca")) {
      this.frame.value = { step: drawn, flight: kind === "trinca" ? "pile" : "down", moving };
      this.after(LEAVE_MS, () => this.land(moving));
    } else this.land(moving);
  }

  private land(moving: boolean): void {
    const step = this.step.value;
    this.frame.value = { step, flight: "out", moving };
    const moment = this.moments[step];
    if (moment && this.playing.value) this.after(HOLD_MS[moment.kind], () => this.show(step + 1));
  }

  private after(ms: number, work: () => void): void {
    this.timer = setTimeout(() => batch(work), ms / this.speed.value);
  }
}
