import { LEVELS, MODES, practiceLevel, practiceMode, startPractice } from "../../features/room/practice";
import { LEVEL_PORTRAITS, portraitOf } from "../../shared/cards/pictures";
import { t } from "../../shared/text";
import { Choice } from "../../shared/ui/Choice";

/** One tap to a match against bots, at the level and in the mode that were last chosen. */
export function Practice() {
  const { home, app } = t();
  const level = practiceLevel.value;
  return (
    <div class="folheto tint-pink practice">
      <button type="button" class="button pictured" onClick={startPractice}>
        <img src={portraitOf(LEVEL_PORTRAITS[level], true)} alt="" />
        <span>
          {home.practiceAt(app.levels[level])} <small>{home.rivals[level]}</small>
        </span>
      </button>
      <Choice
        name="practice-level"
        legend={home.practiceLevel}
        values={LEVELS}
        chosen={level}
        label={(level) => app.levels[level]}
        onChoose={(level) => {
          practiceLevel.value = level;
        }}
      />
      <Choice
        name="practice-mode"
        legend={home.practiceMode}
        values={MODES}
        chosen={practiceMode.value}
        label={(mode) => app.modes[mode]}
        onChoose={(mode) => {
          practiceMode.value = mode;
        }}
      />
    </div>
  );
}
