import type { ComponentProps, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HelpDialog } from "../../features/help/HelpDialog";
import { Bar, type BarDialog } from "../../features/match/bar/Bar";
import { useResume, useTitleAlert } from "../../features/match/cues/attention";
import { choosingPace, KeyList, PaceDialog } from "../../features/match/pace/Controls";
import { useKeys } from "../../features/match/pace/keys";
import { Paused } from "../../features/match/pace/Paused";
import { usePauseForDialog } from "../../features/match/pace/pause";
import { Play } from "../../features/match/play/Play";
import { SeatRequest } from "../../features/match/play/SeatRequest";
import { SpectatorBanner } from "../../features/match/play/SpectatorBanner";
import { director, live } from "../../features/match/state/live";
import { players } from "../../features/match/state/players";
import type { Scene } from "../../features/match/state/scene";
import { LeaveQuestion, type LeavingWarning } from "../../features/people/Leaving";
import { UnseatedBubble } from "../../features/reactions/Bubble";
import { useWakeLock } from "../../shared/browser/wakeLock";
import { room } from "../../shared/net/connection";
import { lazy } from "../../shared/page/lazy";
import type { MatchView, RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import "../../features/match/match.css";

const Final = lazy(async () => (await import("./Final")).Final);
const Summary = lazy(async () => (await import("../../features/match/score/Summary")).Summary);

interface PartProps {
  readonly view: MatchView;
  readonly room: RoomView;
}

/** The table and what surrounds it. They differ with what the match belongs to, and with who shares the page. */
export interface MatchParts {
  /** Over a match that is running. */
  readonly Banners: ComponentType<PartProps>;
  readonly Play: ComponentType<ComponentProps<typeof Play>>;
  readonly Ending: ComponentType<PartProps>;
  readonly leavingWarning: (props: PartProps) => LeavingWarning;
}

function RoomBanners({ view, room }: PartProps) {
  return (
    <>
      {players.value.length === 0 && <SpectatorBanner view={view} room={room} />}
      <SeatRequest view={view} room={room} />
    </>
  );
}

function warningInRoom(): LeavingWarning {
  const { title, player, spectator } = t().match.leaving;
  return { title, cost: players.value.length === 0 ? spectator : player };
}

export const IN_A_ROOM: MatchParts = {
  Banners: RoomBanners,
  Play,
  Ending: Final,
  leavingWarning: warningInRoom,
};

export function MatchScreen({ parts = IN_A_ROOM }: { readonly parts?: MatchParts }) {
  const scene = director.scene.value;
  if (scene && live.value && room.value)
    return <Match scene={scene} latest={live.value} room={room.value} parts={parts} />;
  return (
    <main class="match">
      <h1 class="match-loading">{t().match.loading}</h1>
    </main>
  );
}

interface Props {
  readonly scene: Scene;
  /** Ahead of the scene while cards are in the air. */
  readonly latest: MatchView;
  readonly room: RoomView;
  readonly parts: MatchParts;
}

function Match({ scene, latest, room, parts: { Banners, Play, Ending, leavingWarning } }: Props) {
  const { view } = scene;
  const [dialog, setDialog] = useState<BarDialog | null>(null);
  const running = latest.phase !== "over";
  useTitleAlert(view);
  useResume(latest);
  useWakeLock(view.phase !== "over" && !latest.pacing.paused);
  useKeys();
  // No match ends before a trinca. Fetched then, its last screen is there even if the network goes.
  const mayEnd = latest.seats.some(({ trincas }) => trincas.length > 0);
  useEffect(() => void (mayEnd && Promise.all([Summary.preload(), Final.preload()])), [mayEnd]);
  const reading = dialog === "help" || choosingPace.value;
  const pausedByDialog = usePauseForDialog(reading);

  const bar = <Bar view={view} onOpen={setDialog} />;
  const score = view.phase === "summary" && view.scores.slice(-1)[0];
  const back = () => setDialog(null);
  return (
    <main class="match" data-hidden={reading && pausedByDialog && latest.pacing.paused}>
      {running && <Banners view={latest} room={room} />}
      {view.phase === "over" ? (
        <Ending view={view} room={room} />
      ) : latest.pacing.paused && !pausedByDialog ? (
        <Paused view={latest} bar={bar} />
      ) : score ? (
        <Summary view={view} score={score} bar={bar} />
      ) : (
        <Play scene={scene} bar={bar} />
      )}
      {(score || view.phase === "over") && <UnseatedBubble view={view} />}
      {dialog === "help" && (
        <HelpDialog onClose={back}>
          <KeyList />
        </HelpDialog>
      )}
      <PaceDialog />
      {dialog === "leave" && <LeaveQuestion {...leavingWarning({ view, room })} onClose={back} />}
    </main>
  );
}
