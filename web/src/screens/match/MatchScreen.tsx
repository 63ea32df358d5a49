import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { HelpDialog } from "../../help/HelpDialog";
import { useResume, useTitleAlert, useWakeLock } from "../../match/cues/attention";
import { Bar, type BarDialog } from "../../match/play/Bar";
import { LeaveDialog } from "../../match/play/LeaveDialog";
import { memberAt } from "../../match/play/members";
import { Play } from "../../match/play/Play";
import { SeatRequest, SpectatorBanner } from "../../match/play/SeatRequests";
import { Summary } from "../../match/score/Summary";
import { director, live } from "../../match/state/live";
import type { Scene } from "../../match/state/scene";
import { room } from "../../net/connection";
import type { MatchView, RoomView } from "../../protocol.gen";
import { UnseatedBubbles } from "../../reactions/Bubble";
import { t } from "../../text";
import { Final } from "./Final";
import "../../match/match.css";

interface PartProps {
  readonly view: MatchView;
  readonly room: RoomView;
}

/** What surrounds the table. It differs with what the match belongs to. */
export interface MatchParts {
  /** Over a match that is running. */
  readonly Banners: ComponentType<PartProps>;
  readonly Ending: ComponentType<PartProps>;
  readonly Leaving: typeof LeaveDialog;
}

function RoomBanners({ view, room }: PartProps) {
  return (
    <>
      {view.you === null && <SpectatorBanner view={view} room={room} />}
      <SeatRequest view={view} room={room} />
    </>
  );
}

const IN_A_ROOM: MatchParts = { Banners: RoomBanners, Ending: Final, Leaving: LeaveDialog };

export function MatchScreen({ parts = IN_A_ROOM }: { readonly parts?: MatchParts }) {
  const scene = director.scene.value;
  return (
    <main class="match">
      {scene && live.value && room.value ? (
        <Match scene={scene} latest={live.value} room={room.value} parts={parts} />
      ) : (
        <h1 class="match-loading">{t().match.loading}</h1>
      )}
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

function Match({ scene, latest, room, parts: { Banners, Ending, Leaving } }: Props) {
  const { view } = scene;
  const [dialog, setDialog] = useState<BarDialog | null>(null);
  const running = latest.phase !== "over";
  useTitleAlert(view);
  useResume(latest);
  useWakeLock(view.phase !== "over");

  const bar = <Bar view={view} onOpen={setDialog} />;
  const score = view.phase === "summary" && view.scores.slice(-1)[0];
  const back = () => setDialog(null);
  return (
    <>
      {running && <Banners view={latest} room={room} />}
      {view.phase === "over" ? (
        <Ending view={view} room={room} />
      ) : score ? (
        <Summary view={view} score={score} bar={bar} />
      ) : (
        <Play scene={scene} bar={bar} />
      )}
      <UnseatedBubbles except={view.seats.map((_, seat) => memberAt(view, seat))} />
      {dialog === "help" && <HelpDialog onClose={back} />}
      {dialog === "leave" && <Leaving seated={view.you !== null} onClose={back} />}
    </>
  );
}
