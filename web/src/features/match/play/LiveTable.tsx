import type { ComponentProps } from "preact";
import { keyOfMove, keysOn } from "../pace/keys";
import { askedMove, legalMoves, play } from "../state/actions";
import { director, recalled } from "../state/live";
import type { Scene } from "../state/scene";
import { Table } from "../table/Table";
import { useArrows } from "./arrows";
import { noteMiddleTap } from "./middleTap";
import { Prompt } from "./Prompt";
import "./prompt.css";

interface Props extends Pick<ComponentProps<typeof Table>, "parts" | "bar" | "aside" | "centre" | "atSeat"> {
  readonly scene: Scene;
  /** The move that a lesson points at. */
  readonly hint: string | undefined;
}

/** The table, wired to the live match. */
export function LiveTable({ scene, hint, ...given }: Props) {
  useArrows();
  return (
    <Table
      {...given}
      scene={scene}
      tempo={director.tempo.value}
      controls={{
        legal: legalMoves.value,
        asked: askedMove.value,
        hint,
        keyOf: (move) => (keysOn.value ? keyOfMove(scene.view, move) : undefined),
        onPlay: (move) => play(scene.view, move),
        onStray: () => noteMiddleTap(scene.view),
      }}
      recalled={recalled.value}
      prompt={<Prompt scene={scene} />}
    />
  );
}
