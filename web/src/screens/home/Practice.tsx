import { LAMP, LEVEL_PORTRAITS, pictureOf, portraitOf } from "../../cards/pictures";
import type { Level } from "../../protocol.gen";
import { joinRoom } from "../../room/join";
import { takeNickname } from "../../room/nickname";
import { t } from "../../text";
import { Clothesline } from "../../ui/Clothesline";
import { Icon } from "../../ui/Icon";

const RIVALS: readonly { level: Level; tint: string }[] = [
  { level: "facil", tint: "green" },
  { level: "medio", tint: "blue" },
  { level: "forte", tint: "pink" },
];

/** One tap to a match with nobody to wait for: the guided round, or bots of a chosen level. */
export function Practice() {
  const { home, app } = t();
  return (
    <section class="practice" aria-labelledby="practice-title">
      <h2 id="practice-title">{home.practice}</h2>
      <Clothesline skip={3}>
        <ul class="practice-covers">
          <li class="hung">
            <button
              type="button"
              class="folheto tint-yellow"
              onClick={() => joinRoom(["create", takeNickname(), null, true])}
            >
              <img src={pictureOf(LAMP)} alt="" />
              <b>{home.guided}</b> <small>{home.guidedHint}</small>
            </button>
          </li>
          {RIVALS.map(({ level, tint }, rank) => (
            <li class="hung" key={level}>
              <button
                type="button"
                class={`folheto tint-${tint}`}
                onClick={() => joinRoom(["create", takeNickname(), level])}
              >
                <img src={portraitOf(LEVEL_PORTRAITS[level], true)} alt="" />
                <span class="practice-stars">
                  {RIVALS.slice(0, rank + 1).map((rival) => (
                    <Icon name="star" key={rival.level} />
                  ))}
                </span>
                <b>{home.practiceAt(app.levels[level])}</b> <small>{home.rivals[level]}</small>
              </button>
            </li>
          ))}
        </ul>
      </Clothesline>
    </section>
  );
}
