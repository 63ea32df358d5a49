import { shareOf } from "../../features/coach/history";
import { coachPath, replayPath } from "../../features/records/link";
import { isWin } from "../../features/road/progress";
import { CardBack, MoteCard } from "../../shared/cards/Card";
import { keptText } from "../../shared/page/site";
import type { PlayedMatch } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { percent } from "../../shared/text/format";
import { Icon } from "../../shared/ui/Icon";
import type { Entry } from "./entries";
import { hasExpired } from "./expiry";
import { usePaged } from "./usePaged";
import { words } from "./words";

function Links({ played, when }: { readonly played: PlayedMatch; readonly when: string }) {
  const text = words().matches;
  const { app } = t();
  if (hasExpired(played.at)) return <p class="hint">{text.expired(keptText("replay"))}</p>;
  return (
    <p class="cordel-links">
      <a href={replayPath(played.replay)} aria-label={`${app.replay}: ${when}`}>
        {app.replay}
      </a>
      <a href={coachPath(played.replay, played.seat)} aria-label={`${text.coach}: ${when}`}>
        {text.coach}
      </a>
    </p>
  );
}

function Match({ entry: { at, played, memory } }: { readonly entry: Entry }) {
  const text = words().matches;
  const { app, guide } = t();
  const kinds = { ...app.modes, guided: guide.label, road: text.road, festival: text.festival };
  const when = new Date(at).toLocaleString(app.locale, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const won = isWin(played);
  const outcome = played && (played.place === 1 && !won ? text.standIn : text.outcome(played.place));
  const facts = [
    played && kinds[played.kind],
    memory && memory.chances > 0 && text.memory(percent(shareOf([memory]))),
  ];
  return (
    <li data-won={won} tabIndex={-1}>
      {played?.mote ? <MoteCard number={played.mote} small /> : <CardBack />}
      <div>
        <div class="cordel-outcome">
          <h3>
            {won && <Icon name="crown" />} {outcome ?? text.earlier}
          </h3>
          <small>{when}</small>
        </div>
        <p>{facts.filter(Boolean).join(" · ")}</p>
        {played ? <Links played={played} when={when} /> : <p class="hint">{text.countsOnly}</p>}
      </div>
    </li>
  );
}

export function Matches({ entries }: { readonly entries: readonly Entry[] }) {
  const text = words().matches;
  const [shown, more] = usePaged(entries, 10);
  return (
    <section aria-labelledby="cordel-matches">
      <h2 id="cordel-matches">{text.title}</h2>
      {shown.length === 0 ? (
        <p>
          {text.none} <a href="/">{text.play}</a>
        </p>
      ) : (
        <ol class="cordel-matches">
          {shown.map((entry) => (
            <Match key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
      {more}
    </section>
  );
}
