import { useLayoutEffect, useState } from "preact/hooks";
import { desafios } from "../../features/cordel/desafios";
import { DESAFIO_TABLE } from "../../features/desafio/table";
import { words } from "../../features/desafio/words";
import { SoundTool, Tool } from "../../features/match/bar/Bar";
import { Guide } from "../../features/match/guide/Guide";
import { KeyList, PaceDialog } from "../../features/match/pace/Controls";
import { useKeys } from "../../features/match/pace/keys";
import { LiveTable } from "../../features/match/play/LiveTable";
import { director } from "../../features/match/state/live";
import type { Scene } from "../../features/match/state/scene";
import { useWakeLock } from "../../shared/browser/wakeLock";
import { focusScreen } from "../../shared/page/focus";
import { navigate } from "../../shared/page/route";
import type { SoloView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { desafioLesson } from "./lesson";
import { dateOf } from "./result";
import "../../features/match/match.css";

/** A try being played: the table of any match, with the Desafio's own bar and teacher. */
export function DesafioTable() {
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
  const lesson = desafios.value.length === 0 ? desafioLesson(scene) : null;
  useWakeLock(true);
  useKeys();
  useLayoutEffect(focusScreen, []);
  return (
    <>
      <h1 class="sr-only">{solo.day ? text.daily : text.free}</h1>
      {lesson && <Guide words={lesson.words} label={text.lesson.label} />}
      <LiveTable
        scene={scene}
        parts={DESAFIO_TABLE}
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
          <KeyList />
        </Dialog>
      )}
      <PaceDialog />
    </>
  );
}
