import { nextStop, ROAD_PATH, stopsWon } from "../../features/road/progress";
import { ROAD_STOPS } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { words } from "./words";

const STOPS = Array.from({ length: ROAD_STOPS }, (_, at) => at + 1);

export function Road() {
  const text = words().road;
  const [won, next] = [stopsWon.value, nextStop.value];
  return (
    <section aria-labelledby="cordel-road">
      <h2 id="cordel-road">{t().home.road}</h2>
      <div class="cordel-road" aria-hidden="true">
        {STOPS.map((stop) => (
          <span key={stop} data-won={stop <= won} data-next={stop === next}>
            {stop <= won ? <Icon name="star" /> : stop}
          </span>
        ))}
      </div>
      <p>
        {won > 0 && text.won(won, ROAD_STOPS)}{" "}
        <a href={ROAD_PATH}>{next === null ? text.again : won > 0 ? text.goOn : text.begin}</a>
      </p>
    </section>
  );
}
