import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CoachNote, cardsOf, useNote } from "../../features/coach/CoachNote";
import { Table } from "../../features/match/table/Table";
import { asksForCoach, type Bookmark, readFragment, replayPath } from "../../features/records/link";
import { stepBefore } from "../../features/records/moments";
import type { Origin } from "../../features/records/origin";
import type { RecordSource } from "../../features/records/source";
import { room } from "../../shared/net/connection";
import { focusScreen } from "../../shared/page/focus";
import { roomPath } from "../../shared/page/route";
import type { Timeline } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Fitted } from "../../shared/ui/Fitted";
import { captionOf, spokenCaptionOf } from "./captions";
import { depict } from "./depict";
import { usePlaybackKeys } from "./playback/keys";
import { PlaybackControls } from "./playback/PlaybackControls";
import { Playback } from "./playback/playback";
import { ViewerBar } from "./ViewerBar";
import { DESAFIO_REPLAY } from "./variants/desafio";
import { MATCH_REPLAY } from "./variants/match";
import { words } from "./words";
import "./viewer.css";

interface Props {
  readonly source: RecordSource;
  readonly timeline: Timeline;
  readonly origin?: Origin | undefined;
  /** Puts a file away. A stored match is left by a link. */
  readonly onClose?: () => void;
}

interface Coaching {
  readonly seat: number | null;
}

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 400;

const hasMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export function Viewer({ source, timeline, origin, onClose }: Props) {
  const parts = timeline.solo ? DESAFIO_REPLAY : MATCH_REPLAY;
  const playedBy = origin?.playedBy;
  const players = playedBy ? [playedBy] : parts.players(timeline);
  const playback = useMemo(() => new Playback(parts.moments(timeline), hasMotion), [timeline]);
  const [{ viewpoint, position: noted }, setBookmark] = useState<Bookmark>({ viewpoint: null });
  const [coaching, setCoaching] = useState<Coaching | null>(null);
  const { moments } = playback;
  const [step, frame] = [playback.step.value, playback.frame.value];
  const [moment, drawn] = [moments[step], moments[frame.step]];
  const note = useNote(source, viewpoint, noted, moment);
  const id = typeof source === "string" ? source : null;
  const here: Bookmark = { viewpoint, step, position: note?.position };

  function goTo(bookmark: Bookmark) {
    setBookmark(bookmark);
    setCoaching(null);
    playback.seek(bookmark.step ?? stepBefore(moments, bookmark.position ?? 0));
  }

  /** The dialog keeps an entry in the browser's history, so that Back opens it again. */
  function followCoach(bookmark: Bookmark) {
    history.replaceState({ coaching: { seat: bookmark.viewpoint } }, "");
    history.pushState(null, "", id && replayPath(id, bookmark));
    goTo(bookmark);
  }

  usePlaybackKeys(playback);
  useLayoutEffect(() => {
    const follow = () => {
      const bookmark = readFragment(location.hash, players.length);
      if (id) goTo(bookmark);
      setCoaching(
        asksForCoach(location.hash) ? { seat: bookmark.viewpoint } : (history.state?.coaching ?? null),
      );
    };
    follow();
    focusScreen();
    addEventListener("popstate", follow);
    return () => {
      removeEventListener("popstate", follow);
      playback.stop();
    };
  }, [playback]);

  const path = id && replayPath(id, here);
  useLayoutEffect(() => {
    const state = { challenge: origin?.challenge };
    const timer = setTimeout(() => path && history.replaceState(state, "", path), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [path]);

  if (!moment || !drawn) return null;
  const { scene, faces } = depict(timeline, drawn, viewpoint, frame.flight);
  const view = { ...scene.view, playedBy };
  const shown = { timeline, moment: drawn, view };
  return (
    <main class="match replay">
      <h1 class="sr-only">{t().app.replay}</h1>
      {room.value?.playing && <RematchBanner code={room.value.code} />}
      <Table
        scene={{ ...scene, view }}
        faces={faces}
        parts={parts.table}
        near={parts.near(timeline, viewpoint)}
        tempo={frame.moving ? 1 / playback.speed.value : 0}
        recalled={note?.position === drawn.position ? cardsOf(note, drawn.showing, faces) : []}
        bar={
          <ViewerBar
            source={source}
            path={path}
            title={playedBy ?? parts.title(shown)}
            origin={origin}
            parts={parts}
            onCoach={() => {
              playback.seek(step);
              setCoaching({ seat: viewpoint });
            }}
            onClose={onClose}
          />
        }
        prompt={
          <div class="prompt" data-yours={drawn.kind === "trinca"} aria-hidden="true">
            <p>
              <Fitted text={captionOf(parts, shown)} />
            </p>
          </div>
        }
        centre={view.phase === "summary" && <parts.Outcome {...shown} />}
      />
      <p class="sr-only" role="status">
        {spokenCaptionOf(parts, shown, playback.playing.value)}
      </p>
      {note && <CoachNote note={note} seating={view} />}
      <PlaybackControls
        playback={playback}
        players={players}
        viewpoint={viewpoint}
        onViewpoint={(seat) => setBookmark({ viewpoint: seat })}
      />
      {coaching && (
        <parts.CoachDialog
          source={source}
          seating={view}
          seat={coaching.seat}
          onFollow={followCoach}
          onClose={() => setCoaching(null)}
        />
      )}
    </main>
  );
}

function RematchBanner({ code }: { readonly code: string }) {
  return (
    <div class="banner" role="alert">
      {words().rematchBegan}
      <a class="button primary" href={roomPath(code)}>
        {words().backToRoom}
      </a>
    </div>
  );
}
