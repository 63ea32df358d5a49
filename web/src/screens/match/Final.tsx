import { Coach, CoachButton } from "../../features/coach/Coach";
import { Cantoria } from "../../features/match/cantoria/Cantoria";
import { AfterLesson } from "../../features/match/guide/AfterLesson";
import { lessonEnding } from "../../features/match/guide/ending";
import { LessonButton } from "../../features/match/guide/LessonButton";
import { isLearner } from "../../features/match/guide/lesson";
import { isHeavyFirstLoss } from "../../features/match/guide/newcomer";
import { headline, matchReason } from "../../features/match/score/reasons";
import { Standings } from "../../features/match/score/Standings";
import { Tally } from "../../features/match/score/Tally";
import { LeaveButton } from "../../features/people/Leaving";
import { Claims } from "../../features/people/Returning";
import { ReactionButton } from "../../features/reactions/ReactionButton";
import { replayPath } from "../../features/records/link";
import { entryOf, stopPlayedAt, stopWonAt } from "../../features/road/progress";
import { leavingWarning } from "../../features/room/leaving";
import { ShareButton } from "../../features/share/ShareButton";
import { Portrait } from "../../shared/cards/Portrait";
import { useFocusOnArrival } from "../../shared/page/focus";
import { InstallOffer } from "../../shared/page/InstallOffer";
import { lazy } from "../../shared/page/lazy";
import type { MatchView, RoomView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Rematch } from "./Rematch";
import "../../features/match/score/score.css";
import "./final.css";

const AfterStop = lazy(async () => (await import("../../features/road/AfterStop")).AfterStop);

/** The last screen of a match, finished or abandoned. Nobody is taken off it but by their own tap. */
export function Final({ view, room }: { readonly view: MatchView; readonly room: RoomView }) {
  const text = t().score;
  const heading = useFocusOnArrival();
  const [stop, stopWon] = [stopPlayedAt(view, room), stopWonAt(view, room)];
  return (
    <div class="final">
      <header>
        <h1 ref={heading} tabIndex={-1} aria-describedby="final-result">
          {text.over}
        </h1>
        <ReactionButton />
        <LeaveButton warning={leavingWarning(room)} />
      </header>
      <div class="sawtooth" />
      {!room.playing && <Claims room={room} />}
      <div class="final-body">
        <Cover view={view} />
        <div class="final-details">
          {stopWon && <AfterStop number={stopWon} won />}
          {isLearner(view) ? (
            <AfterLesson view={view} />
          ) : (
            <Rematch room={room} secondary={stopWon !== null} />
          )}
          {!view.guided && isHeavyFirstLoss(view) && <LessonButton hint={t().guide.offer.afterLoss} />}
          {stop && !stopWon && <AfterStop number={stop} won={false} />}
          <Standings view={view} />
          <Tally room={room} />
        </div>
        {view.verdict && <Cantoria view={view} />}
        <div class="final-details">
          {view.replay && <ReplayLinks replay={view.replay} />}
          <ShareButton view={view} room={room} />
          {view.replay && view.you !== null && <CoachButton />}
          {view.you !== null && <InstallOffer />}
        </div>
        {view.replay && view.you !== null && <Coach view={view} replay={view.replay} seat={view.you} />}
      </div>
    </div>
  );
}

/** The result as the cover of a folheto, with the winner on it. */
export function Cover({ view }: { readonly view: MatchView }) {
  const { verdict } = view;
  if (!verdict) {
    return (
      <p class="final-cover" id="final-result">
        {view.too_long ? t().score.tooLong : t().score.abandoned}
      </p>
    );
  }
  const entry = entryOf(view);
  const botWon = entry?.stand_in && entry.place === 1;
  const winners = view.seats.filter((_, seat) => verdict.winners.includes(seat));
  return (
    <div class="final-cover">
      <div class="final-winners">
        <Icon name="crown" />
        {winners.map(({ occupant: { name, portrait, bot } }) => (
          <Portrait key={name} portrait={portrait} bot={bot !== null} />
        ))}
      </div>
      <div id="final-result">
        <h2>{botWon ? t().score.standInWon : headline(view, verdict)}</h2>
        <p>{botWon ? t().score.standInPlayed : matchReason(view, verdict)}</p>
        {isLearner(view) && <p>{lessonEnding(view)}</p>}
      </div>
    </div>
  );
}

function ReplayLinks({ replay }: { readonly replay: string }) {
  const text = t().score;
  return (
    <div class="final-replay-links">
      <a class="button blue" href={replayPath(replay)}>
        <Icon name="play" /> {text.replay}
      </a>
      <a class="button" href={`/api/records/${replay}`} download>
        <Icon name="download" /> {text.download}
      </a>
    </div>
  );
}
