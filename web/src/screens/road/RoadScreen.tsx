import { useEffect, useState } from "preact/hooks";
import { Farewell } from "../../features/road/HostVerse";
import { nextStop, stopsWon } from "../../features/road/progress";
import { stops } from "../../features/road/stops";
import { words } from "../../features/road/words";
import cover from "../../shared/art/cover.svg";
import { Page } from "../../shared/page/Page";
import { t } from "../../shared/text";
import { Fair } from "./Fair";
import "./road.css";

export function RoadScreen() {
  const text = words();
  const [open, setOpen] = useState(nextStop.peek());
  useEffect(() => setOpen(nextStop.value), [nextStop.value]);
  const won = stopsWon.value;
  return (
    <Page class="road">
      <div class="hung road-cover">
        <div class="folheto tint-yellow">
          <h1>{t().app.road}</h1>
          <img src={cover} alt="" width={320} height={180} />
          {nextStop.value === null ? <Farewell /> : <p>{text.lead}</p>}
          <div class="road-flags" aria-hidden="true">
            {stops.map(({ number }) => (
              <span key={number} data-won={number <= won}>
                {number}
              </span>
            ))}
          </div>
          <p class="road-progress">
            {nextStop.value === null ? text.finished : text.progress(won, stops.length)}
          </p>
        </div>
      </div>
      <ol class="road-stops" aria-label={text.stops}>
        {stops.map((stop) => (
          <Fair
            key={stop.number}
            stop={stop}
            state={stop.number <= won ? "won" : stop.number === won + 1 ? "next" : "closed"}
            open={open === stop.number}
            onToggle={() => setOpen(open === stop.number ? null : stop.number)}
          />
        ))}
      </ol>
    </Page>
  );
}
