// The coach's entry points on the final score. The review itself is fetched when it is shown.
import { lazy } from "../../shared/page/lazy";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import "./coach.css";

export const Coach = lazy(async () => (await import("./CoachPanel")).CoachPanel);

/** On a wide screen the score looks complete, so nothing else would tell of the panel under it. */
export function CoachButton() {
  return (
    <button type="button" class="button green way-to-coach" onClick={showCoach}>
      <Icon name="star" /> {t().score.coach}
    </button>
  );
}

function showCoach(): void {
  const heading = document.getElementById("coach-title");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}
