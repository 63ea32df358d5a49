import { useLayoutEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../match/cues/attention";
import { Guide } from "../../match/guide/Guide";
import { SoundTool, Tool } from "../../match/play/Bar";
import { LiveTable } from "../../match/play/LiveTable";
import { director } from "../../match/state/live";
import type { Scene } from "../../match/state/scene";
import { focusScreen } from "../../page/focus";
import { navigate } from "../../page/route";
import type { SoloView } from "../../protocol.gen";
import { desafios } from "../../records/desafios";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { lessonOf } from "./lesson";
import { dateOf } from "./result";
import { words } from "./words";
import "../../match/match.css";

/** A try being played: the table of any match, with the Desafio's own bar and teacher. */
export function SoloTable() {
  const scene = director.scene.value;
  return (
    <main class="match">
      {scene?.view.solo ? (
        <Playing scene={scene} solo={scene.view.solo} />
      ) : (
        <h1 class="match-loading">{t().match.loading}</h1>
      )}
    </main>
  );
}

function Playing({ scene, solo }: { readonly scene: Scene; readonly solo: SoloView }) {
  const { view } = scene;
  const text = words();
  const [helping, setHelping] = useState(false);
  const lesson = desafios.value.length === 0 ? lessonOf(scene) : null;
  useWakeLock(true);
  useLayoutEffect(focusScreen, []);
  return (
    <>
      <h1 class="sr-only">{solo.day ? text.daily : text.free}</h1>
      {lesson && <Guide words={lesson.words} label={text.lesson.label} />}
      <LiveTable
        scene={scene}
        hint={lesson?.move}
        bar={
          <div class="bar">
            <p class="bar-round">{text.short(solo.day && dateOf(solo.day))}</p>
            <p class="desafio-progress">{text.trincasOf(view.seats[0]?.trincas.length ?? 0)}</p>
            <SoundTool />
            <Tool icon="help" label={t().app.howToPlay} onClick={() => setHelping(true)} />
            <Tool icon="leave" label={`${t().app.leave}. ${text.pause}`} onClick={() => navigate("/")} />
          </div>
        }
      />
      {helping && (
        <Dialog title={text.help.title} onClose={() => setHelping(false)}>
          {text.help.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
