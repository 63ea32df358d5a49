// The command that takes a page into a room or a Desafio. It is sent again on each new socket.
import type {
  CreateCommand,
  CreateFestivalCommand,
  CreateOnScreenCommand,
  DesafioCommand,
  EnterCommand,
  QuickCommand,
  ScreenCommand,
} from "../protocol.gen";

export type Entrance =
  | CreateCommand
  | CreateFestivalCommand
  | QuickCommand
  | EnterCommand
  | CreateOnScreenCommand
  | ScreenCommand
  | DesafioCommand;

/** The last position of a match that the page was told of. */
export type Seen = readonly [match: string, position: number];

export const isForScreen = ([way]: Entrance): boolean => way === "screen" || way === "create_on_screen";

/** Naming what was seen makes the server send the reveals since. */
export function withSeen(entrance: Entrance, seen: Seen | null): Entrance {
  if (seen && entrance[0] === "enter") return ["enter", entrance[1], entrance[2] ?? null, ...seen];
  if (seen && entrance[0] === "desafio") return ["desafio", entrance[1], false, seen[1]];
  return entrance;
}

export const nicknameIn = (entrance: Entrance | null): string | null =>
  (entrance?.[0] === "enter" ? entrance[2] : entrance?.[1]) ?? null;
