import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { cordel } from "../../features/cordel/store";
import { PAST_DAYS_PATH } from "../../features/desafio/pastDays";
import type { Today } from "../../features/desafio/today";
import { words } from "../../features/desafio/words";
import { replayPath } from "../../features/records/link";
import { focusScreen } from "../../shared/page/focus";
import { Page } from "../../shared/page/Page";
import type { ScoreCount } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Clothesline } from "../../shared/ui/Clothesline";
import { GradeAndHint } from "./GradeAndHint";
import { Others } from "./Others";
import { dateOf, type Result } from "./result";

interface Props {
  readonly result: Result;
  readonly others?: readonly ScoreCount[] | null;
  readonly today: Today | null;
  /** It was opened from the calendar, whenever it was played. */
  readonly past: boolean;
  readonly onBegin: () => void;
  /** How friends did with the same cards. It comes right after the score. */
  readonly rivals?: ComponentChildren;
  readonly share: ComponentChildren;
}

const MINUTE_MS = 60_000;

export function End({ result, others, today, past, onBegin, rivals, share }: Props) {
  const text = words();
  const { day, failures, trincas, par, turns } = result;
  const streak = day && !past ? cordel.value.streak : 0;
  useLayoutEffect(focusScreen, []);
  return (
    <Page class="message-page desafio-end">
      <Clothesline>
        <div class="hung">
          <div class="folheto">
            <div>
              <h1>{text.end.title}</h1>
              <p class="desafio-date">{day ? dateOf(day, "long") : text.free}</p>
            </div>
            <p class="desafio-score">
              <span data-own>
                <b>{failures}</b> {text.failures(failures)}
              </span>{" "}
              <span>
                <b>{par}</b> {text.end.par}
              </span>
            </p>
            {rivals}
            <GradeAndHint result={result} />
            <div class="desafio-turns" role="img" aria-label={text.end.turns(failures, trincas)}>
              {[...turns].map((turn, at) => (
                <span key={at} data-trinca={turn === "o"} />
              ))}
            </div>
            <p class="desafio-small">{text.end.parMeans}</p>
            {share}
            {result.late && <p class="desafio-small">{text.past.outside}</p>}
            {day && !past && (
              <p class="desafio-next">
                <b>{text.streak(streak)}</b> {today?.day === day && <Countdown endsAt={today.endsAt} />}
              </p>
            )}
            {(!day || (!past && today && today.day > day)) && (
              <button type="button" class="button yellow" onClick={onBegin}>
                {day ? text.start.beginToday : text.end.again}
              </button>
            )}
          </div>
        </div>
      </Clothesline>
      <div class="desafio-after">
        {day && !past && others && <Others others={others} own={result} />}
        <div class="desafio-buttons">
          <a class="button blue" href={replayPath(result.replay)}>
            {t().app.replay}
          </a>
          <a class="button" href={PAST_DAYS_PATH}>
            {text.past.link}
          </a>
          <a class="button" href={day && !past ? "/desafio/livre" : "/desafio"}>
            {day && !past ? text.free : text.daily}
          </a>
        </div>
      </div>
    </Page>
  );
}

function Countdown({ endsAt }: { readonly endsAt: number }) {
  const [, redraw] = useState(0);
  const left = Math.max(1, endsAt - performance.now());
  useEffect(() => {
    const timer = setTimeout(() => redraw(performance.now()), (left % MINUTE_MS) + 1000);
    return () => clearTimeout(timer);
  });
  const minutes = Math.ceil(left / MINUTE_MS);
  const wait = [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`];
  return <span>{words().end.next(wait.filter(Boolean).join(" "))}</span>;
}
