import { useEffect, useState } from "preact/hooks";
import { Stanzas } from "../../features/match/cantoria/Stanzas";
import { sound } from "../../features/match/cues/sound";
import { tallyOf } from "../../features/match/score/ranking";
import { headline, matchReason } from "../../features/match/score/reasons";
import { Standings } from "../../features/match/score/Standings";
import { Portrait } from "../../shared/cards/Portrait";
import type { MatchView, RoomView, Verdict } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { listOf } from "../../shared/text/format";
import { Fitted } from "../../shared/ui/Fitted";
import { Icon } from "../../shared/ui/Icon";
import { CodeTag, SoundButton, TvPage } from "./TvPage";
import { words } from "./words";
import "./ending.css";

const STANZAS = 3;
/** Time enough to read six lines aloud. */
const STANZA_MS = 11_000;

/** The score. It stays until the next match begins, or everyone has left it on their phones. */
export function Ending({ view, room }: { readonly view: MatchView; readonly room: RoomView }) {
  const text = t().score;
  const bar = (
    <>
      <h1 class="tv-bar-words">{text.over}</h1>
      <CodeTag room={room} />
      <SoundButton />
    </>
  );
  return (
    <TvPage class="tv-ending" bar={bar} status={statusOf(room)}>
      <div>
        {view.verdict ? (
          <>
            <Winners view={view} verdict={view.verdict} />
            <Verses view={view} />
          </>
        ) : (
          <h2 class="folheto tv-winners">{view.too_long ? text.tooLong : text.abandoned}</h2>
        )}
      </div>
      <div data-roomy={view.seats.length <= 4}>
        <Standings view={view} />
        <Wins room={room} />
      </div>
    </TvPage>
  );
}

function Winners({ view, verdict }: { readonly view: MatchView; readonly verdict: Verdict }) {
  useEffect(() => sound("won"), []);
  const winners = view.seats.filter((_, seat) => verdict.winners.includes(seat));
  return (
    <div class="folheto tv-winners">
      <div class="tv-winners-faces" data-shared={winners.length > 1}>
        <Icon name="crown" />
        {winners.map(({ occupant: { name, portrait, bot } }) => (
          <Portrait key={name} portrait={portrait} bot={bot !== null} />
        ))}
      </div>
      <div>
        <h2>
          <Fitted text={headline(view, verdict)} />
        </h2>
        <p>{matchReason(view, verdict)}</p>
      </div>
    </div>
  );
}

/** One stanza at a time, so that it is large enough to read from the sofa. */
function Verses({ view }: { readonly view: MatchView }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => (turn + 1) % STANZAS), STANZA_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="tv-verses" data-stanza={turn + 1}>
      <Stanzas view={view} />
    </div>
  );
}

/** The evening's winners, from its second match on. */
function Wins({ room }: { readonly room: RoomView }) {
  const winners = tallyOf(room).filter(({ wins }) => wins > 0);
  if (room.matches_played < 2 || winners.length === 0) return null;
  const counts = winners.map(({ name, wins }) => `${name} (${wins})`).join(", ");
  return (
    <p class="tv-wins">
      <Fitted text={`${t().room.tally.title}: ${counts}`} />
    </p>
  );
}

function statusOf({ members, playing }: RoomView): string {
  const { status } = words();
  const names = members
    .filter(({ name, ready, present }) => name && ready && present)
    .map(({ name }) => name);
  return names.length > 0 && !playing ? status.wantRematch(listOf(names), names.length) : status.rematch;
}
