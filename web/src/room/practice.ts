import { remembered } from "../preferences";
import type { Level, Mode } from "../protocol.gen";
import { joinRoom } from "./join";
import { takeNickname } from "./nickname";

export const practiceMode = remembered<Mode>(
  "practice-mode",
  "classico",
  (value) => value === "classico" || value === "rapido",
);

export function startPractice(level: Level): void {
  joinRoom(["create", takeNickname(), level, false, practiceMode.peek()]);
}
