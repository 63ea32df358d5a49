import { words as festivalWords } from "../../features/festival/words";
import { words } from "../../features/results/words";
import { resultsPath } from "../../shared/page/route";
import { keptText } from "../../shared/page/site";
import type { PlayedFestival } from "../../shared/protocol.gen";
import { dateText } from "../../shared/text/format";
import { Icon } from "../../shared/ui/Icon";
import { hasExpired } from "./expiry";
import { usePaged } from "./usePaged";

function Festival({ id, at, code, players, place, organised }: PlayedFestival) {
  const text = words().cordel;
  const role = organised ? text.organised : text.tookPart;
  const facts = [place && organised && role, text.players(players), code];
  return (
    <li data-won={place === 1} tabIndex={-1}>
      <div class="cordel-outcome">
        <h3>
          {place === 1 && <Icon name="crown" />}{" "}
          {place ? text.place(festivalWords().standings.ordinal(place)) : role}
        </h3>
        <small>{dateText(at)}</small>
      </div>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      {hasExpired(at, "cordel") ? (
        <p class="hint">{text.expired(keptText("cordel"))}</p>
      ) : (
        <p class="cordel-links">
          <a href={resultsPath(id)} aria-label={`${text.open}: ${dateText(at)}, ${code}`}>
            {text.open}
          </a>
        </p>
      )}
    </li>
  );
}

export function Festivals({ festivals }: { readonly festivals: readonly PlayedFestival[] }) {
  const [shown, more] = usePaged([...festivals].reverse(), 5);
  if (shown.length === 0) return null;
  return (
    <section aria-labelledby="cordel-festivals">
      <h2 id="cordel-festivals">{words().cordel.title}</h2>
      <ol class="cordel-matches cordel-festivals">
        {shown.map((festival) => (
          <Festival key={festival.id} {...festival} />
        ))}
      </ol>
      {more}
    </section>
  );
}
