import { t } from "../../../shared/text";
import { pace as en } from "../../../shared/text/en/lazy/pace";
import { listOf } from "../../../shared/text/format";
import { lazyCatalogue } from "../../../shared/text/lazy";
import { pace as pt } from "../../../shared/text/pt/lazy/pace";
import { nameOf } from "../names";
import { live } from "../state/live";
import { players } from "../state/players";
import { chosenPace, ownPacing, PACES } from "./choice";
import { KEYS, keyOfMove, keysOn } from "./keys";
import "./settings.css";

const words = lazyCatalogue(pt, en);

export function PaceSettings() {
  const text = words();
  return (
    <div class="pace-settings">
      <fieldset>
        <legend>{text.legend}</legend>
        {PACES.map((pace) => (
          <label key={pace} class="pace-option">
            <input
              type="radio"
              name="pace"
              checked={chosenPace.value === pace}
              onChange={() => {
                chosenPace.value = pace;
              }}
            />
            <span>
              <b>{t().match.pace.choices[pace]}</b> <small>{text.hints[pace]}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <KeyList />
    </div>
  );
}

/** The key for each place of this table. */
export function KeyList() {
  const [view, text] = [live.value, words().keys];
  if (!view || players.value.length === 0) return null;
  const ends = (seat: number) => listOf(["min", "max"].map((end) => keyOfMove(view, `${end}${seat}`) ?? ""));
  const seats = view.seats.map((_, order) => ((view.you ?? 0) + order) % view.seats.length);
  const rows = [
    [text.range(view.varal.length), text.varal],
    ...seats.map((seat) => [ends(seat), seat === view.you ? text.ownEnds : text.endsOf(nameOf(view, seat))]),
    ...(view.you === null ? [] : [[KEYS.hand, text.hand] as const]),
    ...(ownPacing.value?.may_pause
      ? [[KEYS.pause, text.pause] as const, [KEYS.step, text.step] as const]
      : []),
  ];
  return (
    <details class="key-list">
      <summary>{text.title}</summary>
      <dl>
        {rows.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>{text.screenReader}</p>
      <label class="pace-option">
        <input
          type="checkbox"
          checked={keysOn.value}
          onChange={() => {
            keysOn.value = !keysOn.value;
          }}
        />
        {text.on}
      </label>
    </details>
  );
}
