import { cordel } from "../../features/cordel/store";
import type { Day } from "../../features/desafio/day";
import { PAST_DAYS_PATH } from "../../features/desafio/pastDays";
import { words } from "../../features/desafio/words";
import { Card } from "../../shared/cards/Card";
import { SUN } from "../../shared/cards/pictures";
import { MessagePage } from "../../shared/page/MessagePage";
import { dateOf } from "./result";

interface Props {
  readonly day: Day;
  readonly past: boolean;
  readonly onBegin: () => void;
}

export function SunTrinca() {
  return (
    <div class="desafio-trinca">
      <Card number={SUN} />
      <Card number={SUN} />
      <Card number={SUN} />
    </div>
  );
}

export function Start({ day, past, onBegin }: Props) {
  const text = words();
  const { streak } = cordel.value;
  return (
    <MessagePage title={past ? text.past.one : text.daily} picture={<SunTrinca />}>
      <p class="desafio-date">
        <time dateTime={day}>{dateOf(day, "long")}</time>
        {!past && streak > 1 && <span class="desafio-streak">{text.streak(streak)}</span>}
      </p>
      <p>
        <b>{text.start.pitch}</b>
      </p>
      <button type="button" class="button primary big" onClick={onBegin}>
        {text.start.begin}
      </button>
      <p class="desafio-small">{past ? text.past.terms : text.start.terms}</p>
      <div class="desafio-buttons">
        <a class="button" href={PAST_DAYS_PATH}>
          {text.past.link}
        </a>
        <a class="button" href="/desafio/livre" title={text.start.freeHint}>
          {text.free}
        </a>
      </div>
    </MessagePage>
  );
}
