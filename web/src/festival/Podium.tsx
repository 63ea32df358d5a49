import { Portrait } from "../cards/Portrait";
import type { FestivalView } from "../protocol.gen";
import { Icon } from "../ui/Icon";
import { Name } from "./Person";
import { headlineOf, podiumOf } from "./reading";
import { words } from "./words";
import "./podium.css";

export function Podium({ view }: { readonly view: FestivalView }) {
  const { podium, standings } = words();
  const steps = podiumOf(view);
  const crowd = steps.reduce((sum, { people }) => sum + people.length, 0);
  return (
    <div class="podium" data-crowded={crowd > 4}>
      <h2>{headlineOf(view)}</h2>
      <ol aria-label={podium.title}>
        {steps.map(({ place, people, more }) => (
          <li key={place} data-place={place} style={{ "--people": people.length }}>
            <b>{standings.ordinal(place)}</b>
            <ul>
              {people.map(({ id, name, portrait }) => (
                <li key={id}>
                  {place === 1 && <Icon name="crown" />}
                  <Portrait portrait={portrait} />
                  <Name name={name} />
                </li>
              ))}
              {more > 0 && <li>{podium.more(more)}</li>}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  );
}
