import { desafioOf } from "../../features/cordel/desafios";
import { type Day, dayAfter, dayText } from "../../features/desafio/day";
import { PAST_DAYS_PATH } from "../../features/desafio/pastDays";
import { Stars } from "../../features/desafio/Stars";
import { DESAFIO_TRINCAS } from "../../features/match/variant";
import { replayPath } from "../../features/records/link";
import type { CordelView, DayResult } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import { hasExpired } from "./expiry";
import { usePaged } from "./usePaged";
import { words } from "./words";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

const starsOn = (day: Day, { stars }: CordelView) => stars.find(([starred]) => starred === day)?.[1] ?? 0;

function resultText({ trincas, failures, par }: DayResult): string {
  const text = words().desafios;
  return trincas === DESAFIO_TRINCAS ? text.result(failures, par) : text.unfinished(trincas, DESAFIO_TRINCAS);
}

function Week({ today, view }: { readonly today: Day; readonly view: CordelView }) {
  const text = words().desafios;
  return (
    <ol class="cordel-week" aria-label={text.week}>
      {WEEK.map((ago) => {
        const day = dayAfter(today, ago);
        const result = desafioOf(day, view.desafios);
        return (
          <li key={day} data-played={Boolean(result)}>
            <span class="sr-only">
              {dayText(day, { weekday: "long" })}:{" "}
              {result ? `${resultText(result)}, ${text.stars(starsOn(day, view))}` : text.notPlayed}
            </span>
            <b aria-hidden="true">
              {result && (
                <>
                  {starsOn(day, view)}
                  <Icon name="star" />
                </>
              )}
            </b>
            <small aria-hidden="true">
              {ago === 0 ? text.today : dayText(day, { weekday: "short" }).replace(".", "")}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

function Past({ view }: { readonly view: CordelView }) {
  const results = view.desafios;
  const text = words().desafios;
  const [shown, more] = usePaged([...results].reverse(), 14);
  return (
    <details class="cordel-past">
      <summary>{text.all(results.length)}</summary>
      <ol>
        {shown.map((result) => {
          const date = dayText(result.day, { day: "numeric", month: "short" });
          return (
            <li key={result.day} tabIndex={-1}>
              <b>{date}</b>{" "}
              <span>
                <Stars earned={starsOn(result.day, view)} /> {resultText(result)}
              </span>{" "}
              {hasExpired(Date.parse(dayAfter(result.day))) ? (
                <small class="hint">{text.expired}</small>
              ) : (
                <a href={replayPath(result.replay)} aria-label={text.replayOf(date)}>
                  {text.replay}
                </a>
              )}
            </li>
          );
        })}
      </ol>
      {more}
    </details>
  );
}

interface Props {
  readonly view: CordelView;
  /** Undefined until the server has said. */
  readonly today: Day | undefined;
}

export function Desafios({ view, today }: Props) {
  const { desafios: results, longest_streak: longest, late_desafios: late } = view;
  const text = words().desafios;
  return (
    <section aria-labelledby="cordel-desafios">
      <h2 id="cordel-desafios">{text.title}</h2>
      {results.length === 0 ? (
        <p>{text.none}</p>
      ) : (
        <>
          {today && <Week today={today} view={view} />}
          <p class="hint">
            {text.legend} {longest > 1 && text.longest(longest)}
          </p>
          <Past view={view} />
        </>
      )}
      {!(today && desafioOf(today, results)) && (
        <a class="button yellow" href="/desafio">
          {text.play}
        </a>
      )}
      <p>
        {late.length > 0 && text.playedLate(late.length)} <a href={PAST_DAYS_PATH}>{text.pastDays}</a>
      </p>
    </section>
  );
}
