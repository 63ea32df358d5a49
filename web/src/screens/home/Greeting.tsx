import type { ComponentChild } from "preact";
import { desafioOf } from "../../features/cordel/desafios";
import { cordel } from "../../features/cordel/store";
import { challengePath } from "../../features/cordel/tries";
import { today } from "../../features/desafio/today";
import { nextStop, ROAD_PATH } from "../../features/road/progress";
import { nickname } from "../../shared/storage/preferences";
import { t } from "../../shared/text";

function nextStep(): ComponentChild {
  const { home } = t();
  const [answers] = cordel.value.new_answers;
  if (answers) return <a href={challengePath(answers[0])}>{home.answered(answers[1])}</a>;
  const day = today.value?.day;
  if (!(day && desafioOf(day))) return home.nextDesafio;
  return nextStop.value ? <a href={ROAD_PATH}>{home.nextStop(nextStop.value)}</a> : home.nextPeople;
}

/** Stands in the tagline's place for someone who has played before. A broken streak goes unmentioned. */
export function Greeting() {
  const { home } = t();
  const { streak } = cordel.value;
  return (
    <p class="home-tagline home-greeting">
      {home.hello(nickname.value)} {streak > 1 && home.streak(streak)} <small>{nextStep()}</small>
    </p>
  );
}
