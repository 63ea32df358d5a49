import { useState } from "preact/hooks";
import { personIn } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { SayWhoIAm } from "../../features/people/Returning";
import { replayPath } from "../../features/records/link";
import { lazy } from "../../shared/page/lazy";
import type { OwnMatch } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import type { FestivalProps } from "./props";

const PastMatchCoach = lazy(async () => (await import("../../features/coach/PastMatchCoach")).PastMatchCoach);

/** Among 40 rows one's own is hard to find, so it is said at the top too. */
export function OwnPlace({ view, room }: FestivalProps) {
  const { own, standings } = words();
  const you = personIn(view, room.you);
  if (!you?.place) return null;
  return (
    <p class="festival-lead">
      <b>{(view.phase === "over" ? own.ended : own.standing)(standings.ordinal(you.place))}</b>{" "}
      {own.record(you.wins, you.trincas)}
    </p>
  );
}

function Match({ match: { etapa, seat, won, trincas, replay } }: { readonly match: OwnMatch }) {
  const [coached, setCoached] = useState(false);
  const { matches: text, tables } = words();
  const facts = [won && text.won, !replay && text.closed, tables.trincas(trincas)].filter(Boolean);
  return (
    <li>
      <p>
        <b>
          {text.etapa(etapa)} {won && <Icon name="crown" />}
        </b>{" "}
        {facts.join(", ")}
      </p>
      {replay && (
        <>
          <a
            class="button blue"
            href={replayPath(replay, { viewpoint: seat })}
            aria-label={text.replayOf(etapa)}
          >
            {text.replay}
          </a>
          <button
            type="button"
            class="button green"
            aria-label={text.coachOf(etapa)}
            onClick={() => setCoached(true)}
          >
            {text.coach}
          </button>
          {coached && <PastMatchCoach replay={replay} seat={seat} onClose={() => setCoached(false)} />}
        </>
      )}
    </li>
  );
}

/** The coach is asked on a tap: a whole class shares one address's allowance. */
export function OwnMatches({ room }: Pick<FestivalProps, "room">) {
  const matches = room.festival?.matches ?? [];
  if (matches.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words().matches.title}</h2>
      <ul class="festival-matches">
        {matches.map((match) => (
          <Match key={match.etapa} match={match} />
        ))}
      </ul>
      <SayWhoIAm room={room} />
    </section>
  );
}
