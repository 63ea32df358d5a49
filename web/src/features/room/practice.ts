import type { Level, Mode } from "../../shared/protocol.gen";
import { remembered } from "../../shared/storage/preferences";
import { takeNickname } from "../people/nickname";
import { joinRoom } from "./join";

export const MODES: readonly Mode[] = ["classico", "rapido"];

export const practiceMode = remembered<Mode>("practice-mode", "classico", (value) =>
  MODES.includes(value as Mode),
);

export const LEVELS: readonly Level[] = ["facil", "medio", "forte"];

export const practiceLevel = remembered<Level>("practice-level", "facil", (value) =>
  LEVELS.includes(value as Level),
);

export function startPractice(): void {
  joinRoom(["create", takeNickname(), practiceLevel.peek(), false, practiceMode.peek()]);
}
