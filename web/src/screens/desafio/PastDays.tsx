import { useState } from "preact/hooks";
import { desafioOf } from "../../features/cordel/desafios";
import { useWholeCordel } from "../../features/cordel/whole";
import { type Day, dayText } from "../../features/desafio/day";
import { dayPath, lateName, monthsOf, oldestDay } from "../../features/desafio/pastDays";
import { words } from "../../features/desafio/words";
import { Page } from "../../shared/page/Page";
import type { CordelView } from "../../shared/protocol.gen";
import { Icon } from "../../shared/ui/Icon";
import { dateOf } from "./result";
import "./past-days.css";

const A_SUNDAY_FIRST = ["01", "02", "03", "04", "05", "06", "07"].map((day) => `2023-01-${day}`);

/** `/desafio/dias`: a calendar of the days that can be played, with the stars that each has earned. */
export function PastDays({ today }: { readonly today: Day }) {
  const text = words().past;
  const { view } = useWholeCordel();
  const months = monthsOf(today);
  // On the first of a month, every past day is in an earlier one.
  const [back, setBack] = useState(today.endsWith("-01") ? 1 : 0);
  const days = months[back] ?? [];
  const [first = today] = days;
  const turn = (label: string, icon: "previous" | "next", to: number) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={!months[to]}
      data-repeats
      onClick={() => months[to] && setBack(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <Page class="past-days">
      <h1>{text.title}</h1>
      <p>{text.about}</p>
      <div class="past-month">
        {turn(text.earlier, "previous", back + 1)}
        <h2 aria-live="polite">{dayText(first, { month: "long", year: "numeric" })}</h2>
        {turn(text.later, "next", back - 1)}
      </div>
      <div class="past-week" aria-hidden="true">
        {A_SUNDAY_FIRST.map((day) => (
          <span key={day}>{dayText(day, { weekday: "narrow" })}</span>
        ))}
      </div>
      <ol class="past-week" style={{ "--first-column": new Date(first).getUTCDay() + 1 }}>
        {days.map((day) =>
          day < oldestDay(today) || day > today ? (
            <li key={day} aria-hidden="true">
              {Number(day.slice(-2))}
            </li>
          ) : (
            <li key={day}>
              <DayLink day={day} today={today} view={view} />
            </li>
          ),
        )}
      </ol>
      <p class="desafio-small">{text.legend}</p>
    </Page>
  );
}

function DayLink({
  day,
  today,
  view,
}: {
  readonly day: Day;
  readonly today: Day;
  readonly view: CordelView;
}) {
  const { past: text, grade } = words();
  const stars = view.stars.find(([starred]) => starred === day)?.[1];
  const begun = view.open_tries.includes(day) || view.open_tries.includes(lateName(day));
  const state = desafioOf(day, view.desafios)
    ? "on_time"
    : stars !== undefined
      ? "late"
      : begun
        ? "begun"
        : "open";
  const label = [dateOf(day, "long"), stars !== undefined && grade.stars(stars), text.states[state]];
  return (
    <a
      href={day === today ? "/desafio" : dayPath(day)}
      data-state={state}
      aria-current={day === today && "date"}
    >
      <span class="sr-only">{label.filter(Boolean).join(", ")}</span>
      <b aria-hidden="true">{Number(day.slice(-2))}</b>
      {state === "begun" && <Icon name="pause" />}
      {stars !== undefined && (
        <small aria-hidden="true">
          {stars}
          <Icon name="star" />
        </small>
      )}
    </a>
  );
}
