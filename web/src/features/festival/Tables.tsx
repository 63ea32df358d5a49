import type { ComponentChildren } from "preact";
import type { FestivalSeatView, FestivalTableView, FestivalView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { Name } from "./Person";
import { isUnfinished, personIn } from "./view";
import { words } from "./words";
import "./tables.css";

interface Props {
  readonly view: FestivalView;
  /** A control at the foot of a table. */
  readonly tool?: (table: FestivalTableView) => ComponentChildren;
}

function Seat({ view, seat }: { readonly view: FestivalView; readonly seat: FestivalSeatView }) {
  // A name that this browser hides is replaced in the standings only.
  const name = personIn(view, seat.member)?.name ?? seat.name;
  return (
    <li>
      <Name name={name} />
      {seat.bot && <small>bot</small>}
      {seat.won && <Icon name="crown" />}
      <b aria-hidden="true">{seat.trincas}</b>
      <span class="sr-only">
        {[seat.won && t().score.winner, words().tables.trincas(seat.trincas)].filter(Boolean).join(", ")}
      </span>
    </li>
  );
}

/** This etapa's tables, each with its people's trincas. */
export function Tables({ view, tool }: Props) {
  const text = words().tables;
  const stateOf = ({ state, round }: FestivalTableView) =>
    state === "playing" && view.mode === "classico" ? text.round(round) : text.states[state];
  return (
    <ul class="festival-tables" aria-label={text.title}>
      {view.tables.map((table) => (
        <li key={table.number} class="folheto" data-unfinished={isUnfinished(table)}>
          <p>
            <b>{text.named(table.number)}</b> <small>{stateOf(table)}</small>
          </p>
          <ul>
            {table.seats.map((seat, at) => (
              <Seat key={at} view={view} seat={seat} />
            ))}
          </ul>
          {tool?.(table)}
        </li>
      ))}
    </ul>
  );
}
