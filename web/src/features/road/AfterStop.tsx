import { Portrait } from "../../shared/cards/Portrait";
import { isJoining } from "../room/join";
import { Farewell, HostVerse } from "./HostVerse";
import { ROAD_PATH } from "./progress";
import { playAt, stops } from "./stops";
import { words } from "./words";
import "./after-stop.css";

/** On the final score of a stop: the next host's verse after a win, and always the way back to the road. */
export function AfterStop({ number, won }: { readonly number: number; readonly won: boolean }) {
  const text = words();
  const [here, next] = [stops[number - 1], stops[number]];
  const back = (
    <a class="button yellow" href={ROAD_PATH}>
      {text.seeRoad}
    </a>
  );
  if (!won) return back;
  return (
    <section class="after-stop folheto" aria-labelledby="after-stop-title">
      <h2 id="after-stop-title">{next ? text.opened : text.finished}</h2>
      <div class="after-stop-host">
        {here && <Portrait portrait={(next ?? here).host.portrait} bot />}
        {next ? <HostVerse stop={next} /> : <Farewell />}
      </div>
      {next && (
        <button
          type="button"
          class="button primary"
          aria-busy={isJoining("create")}
          onClick={() => playAt(next)}
        >
          {text.goOn(next.name)}
        </button>
      )}
      {back}
    </section>
  );
}
