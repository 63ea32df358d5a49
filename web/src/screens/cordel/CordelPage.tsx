import { Booklet } from "../../features/booklet/Booklet";
import { useWholeCordel } from "../../features/cordel/whole";
import { useToday } from "../../features/desafio/today";
import { chosenPortrait } from "../../features/people/portrait";
import { pictureOf, portraitOf, VIOLA } from "../../shared/cards/pictures";
import { Page } from "../../shared/page/Page";
import { nickname } from "../../shared/storage/preferences";
import { t } from "../../shared/text";
import { Clothesline } from "../../shared/ui/Clothesline";
import { CordelFile } from "./CordelFile";
import { Curve } from "./Curve";
import { Desafios } from "./Desafios";
import { Devices } from "./devices/Devices";
import { entriesOf } from "./entries";
import { Festivals } from "./Festivals";
import { Matches } from "./Matches";
import { Road } from "./Road";
import { SavedMatch } from "./SavedMatch";
import { words } from "./words";
import "./cordel.css";

/** What the person has earned. */
export function CordelPage() {
  const text = words();
  const { view: collection, state } = useWholeCordel();
  const entries = entriesOf(state === "whole" ? collection : { ...collection, memory: [] });
  const today = useToday()?.day;
  const figures = [
    [collection.played + entries.filter(({ played }) => !played).length, text.matchCount],
    [collection.won, text.winCount],
    [collection.streak, text.streakCount],
  ] as const;
  const portrait = chosenPortrait.value;
  return (
    <Page class="cordel">
      <Clothesline>
        <div class="hung">
          <div class="folheto tint-pink cordel-cover">
            <img src={portrait ? portraitOf(portrait, false) : pictureOf(VIOLA)} alt="" />
            <div>
              <h1>{t().app.cordel}</h1>
              {nickname.value && <p>{text.by(nickname.value)}</p>}
            </div>
            <ul class="cordel-figures">
              {figures.map(([count, label]) => (
                <li key={label(0)}>
                  <b>{count}</b> {label(count)}
                </li>
              ))}
            </ul>
          </div>
        </div>
      </Clothesline>
      {state === "unreachable" && (
        <p class="complaint" role="alert">
          {text.unreachable}
        </p>
      )}
      <div class="cordel-body">
        <div>
          <Festivals festivals={collection.festivals} />
          <Desafios view={collection} today={today} />
          <Road />
          <Booklet earned={collection.stanzas} />
          <Curve results={collection.memory} />
        </div>
        <div>
          <Matches entries={entries} />
          <SavedMatch />
          <Devices />
          <CordelFile whole={state === "whole" ? collection : null} />
        </div>
      </div>
    </Page>
  );
}
