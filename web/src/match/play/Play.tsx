import type { ComponentChildren } from "preact";
import { Bubble } from "../../reactions/Bubble";
import { t } from "../../text";
import { Couplet } from "../cantoria/Couplet";
import { DeadMoteVerse } from "../cues/DeadMoteVerse";
import { Guide } from "../guide/Guide";
import { useLesson } from "../guide/lesson";
import { askedMove, legalMoves, noteMiddleTap, play } from "../state/actions";
import { director, recalled } from "../state/live";
import type { Scene } from "../state/scene";
import { Table } from "../table/Table";
import { useArrows } from "./arrows";
import { MoteChoice } from "./MoteChoice";
import { memberAt } from "./members";
import { Prompt } from "./Prompt";
import "./prompt.css";

/** A round being played: the table, wired to the live match. */
export function Play({ scene, bar }: { readonly scene: Scene; readonly bar: ComponentChildren }) {
  const { view } = scene;
  const lesson = useLesson(scene);
  useArrows();
  return (
    <>
      <h1 class="sr-only">{t().table.title}</h1>
      {lesson && <Guide words={lesson.words} />}
      <Table
        scene={scene}
        tempo={director.tempo.value}
        controls={{
          legal: legalMoves.value,
          asked: askedMove.value,
          hint: lesson?.move,
          onPlay: (move) => play(view, move),
          onStray: () => noteMiddleTap(view),
        }}
        recalled={recalled.value}
        bar={
          <>
            {bar}
            {view.phase === "playing" && <Couplet />}
            {view.phase === "playing" && <DeadMoteVerse />}
          </>
        }
        prompt={<Prompt scene={scene} />}
        centre={view.offer.length > 0 && <MoteChoice view={view} />}
        atSeat={(seat) => <Bubble member={memberAt(view, seat)} />}
      />
    </>
  );
}
