import type { ComponentChildren } from "preact";
import { Card, MoteCard } from "../../../shared/cards/Card";
import { useFocusOnArrival } from "../../../shared/page/focus";
import type { MatchView, RoundScore } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { awaited } from "../names";
import { PauseButton } from "../pace/Controls";
import { Timer } from "../play/Timer";
import { canAct, proceed } from "../state/actions";
import { moteDied } from "../state/follow";
import { director } from "../state/live";
import { playerAt } from "../state/players";
import { isSealed } from "../table/model";
import { PlayerLabel } from "./PlayerLabel";
import { roundReason } from "./reasons";
import "./score.css";
import "./summary.css";

interface Props {
  readonly view: MatchView;
  readonly score: RoundScore;
  readonly bar: ComponentChildren;
  /** Takes the place of the button that moves on. */
  readonly footer?: ComponentChildren;
}

/** Everyone's motes, and how each point was earned. It moves on by itself. */
export function Summary({ view, score, bar, footer }: Props) {
  const text = t().score;
  const heading = useFocusOnArrival();
  return (
    <div class="summary">
      {bar}
      <div class="sawtooth" />
      <div class="summary-sheet">
        <header>
          <h1 ref={heading} tabIndex={-1} aria-describedby="summary-reason">
            {view.rounds > 1 ? text.roundOver(view.round) : text.onlyRoundOver}
          </h1>
          <p id="summary-reason">{roundReason(view, score)}</p>
        </header>
        <ul class="summary-seats">
          {view.seats.map((_, seat) => (
            <Row key={seat} view={view} score={score} seat={seat} />
          ))}
        </ul>
        {footer ?? <Footer view={view} />}
      </div>
    </div>
  );
}

function Row({
  view,
  score,
  seat,
}: {
  readonly view: MatchView;
  readonly score: RoundScore;
  readonly seat: number;
}) {
  const { table, score: text } = t();
  const [mote, dead] = [score.motes[seat] ?? 0, moteDied(score, seat)];
  const trincas = score.trincas.filter(([closer]) => closer === seat);
  const counted = view.mode === "classico";
  return (
    <li data-won={score.winner === seat} style={{ "--order": seat }}>
      <PlayerLabel view={view} seat={seat} won={score.winner === seat} />
      <span class="summary-card">
        <MoteCard number={mote} middle={isSealed(view, mote)} dead={dead} small />
        <small aria-hidden="true">{dead ? table.deadMote : table.moteLabel}</small>
        <span class="sr-only">{table.mote(mote) + (dead ? `, ${table.deadMote}.` : ".")}</span>
      </span>
      <span class="summary-trincas">
        {trincas.length === 0 && <small>{text.noTrinca}</small>}
        {trincas.map(([, number, points]) => (
          <span class="summary-card" key={number} data-mote={number === mote}>
            <Card number={number} small />
            <small aria-hidden="true">
              {[counted && `+${points}`, number === mote && table.moteLabel].filter(Boolean).join(" ")}
            </small>
            <span class="sr-only">
              {[text.trincaOf(number), number === mote && text.ownMote, counted && table.points(points)]
                .filter(Boolean)
                .join(", ")}
              .
            </span>
          </span>
        ))}
      </span>
      {counted && (
        <span class="summary-total">
          <b>{view.seats[seat]?.points}</b> <small>{text.total}</small>
        </span>
      )}
    </li>
  );
}

function Footer({ view }: { readonly view: MatchView }) {
  const text = t().score;
  if (view.round === view.rounds) {
    return (
      <footer>
        <button type="button" class="button primary" onClick={() => director.skip()}>
          {text.toScore}
        </button>
      </footer>
    );
  }
  const done = view.seats.every(({ ready }, seat) => ready || !playerAt(seat));
  return (
    <footer>
      <PauseButton />
      <button
        type="button"
        class="button primary"
        aria-disabled={done || !canAct.value}
        onClick={() => done || proceed(view)}
      >
        {done ? text.waitingFor(awaited(view)) : text.proceed}
      </button>
      <Timer />
    </footer>
  );
}
