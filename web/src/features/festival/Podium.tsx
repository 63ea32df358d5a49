import { Portrait } from "../../shared/cards/Portrait";
import type { FestivalView } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import { Name } from "./Person";
import { headlineOf, podiumOf } from "./view";
import { words } from "./words";
import "./podium.css";

export function Podium({ view }: { readonly view: FestivalView }) {
  const { podium, standings } = words();
  const steps = podiumOf(view);
  const crowded = steps.some(({ people, abreast }) => people.length > abreast);
  return (
    <div class="podium" data-crowded={crowded}>
      <h2>{headlineOf(view)}</h2>
      <ol aria-label={podium.title}>
        {steps.map(({ place, people, more, abreast, width }) => (
          <li key={place} data-place={place} style={{ "--abreast": abreast, flexGrow: width }}>
            <p>
              <b>{standings.ordinal(place)}</b> {more > 0 && podium.more(more)}
            </p>
            <ul>
              {people.map(({ id, name, portrait }) => (
                <li key={id}>
                  {place === 1 && !crowded && <Icon name="crown" />}
                  <Portrait portrait={portrait} />
                  <Name name={name} />
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  );
}
