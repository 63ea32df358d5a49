import { t } from "../../../shared/text";
import { Fitted } from "../../../shared/ui/Fitted";
import { PaceButton, PauseButton, StepButton } from "../pace/Controls";
import { ownPacing } from "../pace/choice";
import { recalled } from "../state/live";
import { isChoosingHere, isIdle, isTurnHere } from "../state/players";
import type { Scene } from "../state/scene";
import { middleTappedAt } from "./middleTap";
import { promptText } from "./promptText";
import { Timer } from "./Timer";

/** The sentence that says what to do, and the time left to do it. */
export function Prompt({ scene }: { readonly scene: Scene }) {
  const { view, ending } = scene;
  const idle = isIdle(view);
  const yours = !idle && ((isTurnHere(view) && !ending) || isChoosingHere(view));
  return (
    <div class="prompt" data-yours={yours || idle}>
      {!idle && <PauseButton />}
      {!idle && <PaceButton />}
      <p tabIndex={-1} data-focus-home>
        <Fitted
          text={promptText(scene, {
            middleTapped: middleTappedAt.value === view.position,
            recalling: recalled.value.length > 0,
          })}
        />
      </p>
      {idle ? (
        // Any tap resumes; this one only has to look like it.
        <button type="button" class="button primary">
          {t().match.resume}
        </button>
      ) : ownPacing.value?.choice === "step" && view.countdown ? (
        <StepButton />
      ) : (
        <Timer warns={yours} />
      )}
    </div>
  );
}
