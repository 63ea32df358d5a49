import { useEffect, useRef } from "preact/hooks";
import { HostVerse } from "../../features/road/HostVerse";
import { playAt, type Stop, stops } from "../../features/road/stops";
import { words } from "../../features/road/words";
import { isJoining } from "../../features/room/join";
import { Portrait } from "../../shared/cards/Portrait";
import { session } from "../../shared/net/connection";
import { refusalText } from "../../shared/page/notices/refusal";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Stretch } from "./Stretch";
import "./fair.css";

type State = "won" | "next" | "closed";

interface Props {
  readonly stop: Stop;
  readonly state: State;
  readonly open: boolean;
  readonly onToggle: () => void;
}

/** One stop: its host's stall, its table when that is opened, and the road on to the next. */
export function Fair({ stop, state, open, onToggle }: Props) {
  const text = words();
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The first stop is already in sight, under the title.
    if (open && stop.number > 1) place.current?.scrollIntoView({ block: "nearest" });
  }, [open, stop]);
  const terms = [t().app.modes[stop.mode], text.seats(stop.rivals.length + 1)];
  return (
    <li class="fair" data-state={state}>
      <div class="fair-place" ref={place}>
        <h2>
          <button type="button" class="fair-sign" aria-expanded={open} onClick={onToggle}>
            <span class="fair-stall">
              <Portrait portrait={stop.host.portrait} bot />
              <span class="fair-number">{state === "won" ? <Icon name="check" /> : stop.number}</span>
            </span>{" "}
            <span class="fair-name">
              <b lang="pt-BR">{stop.name}</b>{" "}
              <small>{[...terms, ...(stop.visible_motes ? [text.visibleMotes] : [])].join(" · ")}</small>{" "}
              <span class={state === "next" ? "fair-state" : "sr-only"}>{text.states[state]}</span>
            </span>
          </button>
        </h2>
        {open && <FairTable stop={stop} state={state} />}
      </div>
      {stop.number < stops.length && <Stretch after={stop.number} />}
    </li>
  );
}

function FairTable({ stop, state }: Pick<Props, "stop" | "state">) {
  const { app } = t();
  const text = words();
  const refusal = session.exitReason.value;
  return (
    <div class="folheto fair-table">
      <HostVerse stop={stop} />
      {refusal && (
        <p class="complaint" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      {state === "closed" ? (
        <p class="fair-closed">{text.closed(stops[stop.number - 2]?.name ?? "")}</p>
      ) : (
        <button
          type="button"
          class={`button big ${state === "next" ? "primary" : "yellow"}`}
          aria-busy={isJoining("create")}
          onClick={() => playAt(stop)}
        >
          {state === "next" ? text.accept : text.playAgain}
        </button>
      )}
      <ul aria-label={text.rivals}>
        {stop.rivals.map(({ name, portrait, level }) => (
          <li key={name}>
            <Portrait portrait={portrait} bot />
            <p>
              <b translate={false}>{name}</b> <small>{text.bot(app.levels[level])}</small>{" "}
              <span>{text.characters[name]}</span>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
