// A few plucked notes, made on the spot. A browser keeps sound off until the first gesture, and would play
// everything scheduled before it in one burst, so nothing is scheduled unless it will be heard now.
import { muted } from "../../preferences";

/** Semitones above A3, in the mixolydian mode of the viola's tunes. */
const TUNES = {
  first: [12],
  second: [16],
  third: [19],
  miss: [10, 7],
  trinca: [12, 16, 19, 22, 24],
  turn: [19, 24, 19, 24],
  dead: [12, 10, 7, 3, 0],
  won: [12, 16, 19, 22, 21, 19, 22, 24],
} as const;

export type Tune = keyof typeof TUNES;

const NOTE_S = 0.1;
const RING_S = 0.5;

let audio: AudioContext | undefined;

export function allowSound(): void {
  if (muted.value || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

/** The tap on Começar, before any match is on screen, is usually the gesture that lets sound out. */
export function allowSoundOnGestures(): void {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound);
}

export function sound(tune: Tune): void {
  const context = audio;
  if (muted.value || context?.state !== "running") return;
  TUNES[tune].forEach((semitones, order) => {
    const at = context.currentTime + order * NOTE_S;
    const string = new OscillatorNode(context, { type: "triangle", frequency: 220 * 2 ** (semitones / 12) });
    const level = new GainNode(context);
    level.gain.setValueAtTime(tune === "turn" ? 0.3 : 0.14, at);
    level.gain.exponentialRampToValueAtTime(0.001, at + RING_S);
    string.connect(level).connect(context.destination);
    string.start(at);
    string.stop(at + RING_S);
  });
}

export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
}
