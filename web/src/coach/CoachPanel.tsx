import { useEffect } from "preact/hooks";
import type { MatchView } from "../protocol.gen";
import { replayPath } from "../records/link";
import { keepResult } from "./history";
import { Progress } from "./Progress";
import { Report } from "./Report";
import { reviewOf } from "./reviews";
import { words } from "./words";

interface Props {
  readonly view: MatchView;
  readonly replay: string;
  readonly seat: number;
}

/** The person's own review, under the final score. It takes no focus and moves nothing above it. */
export function CoachPanel({ view, replay, seat }: Props) {
  useEffect(() => {
    // Not called off when the panel goes: a quick Revanche must not lose the result.
    void reviewOf(replay, seat).then((answer) => {
      if ("failure" in answer || answer.value.chances === 0 || view.guided) return;
      const { chances, found } = answer.value;
      keepResult({ match: view.id, at: Date.now(), chances, found });
    });
  }, [replay, seat]);

  return (
    <section class="coach" aria-labelledby="coach-title">
      <h2 id="coach-title" tabIndex={-1}>
        {words().ownTitle}
      </h2>
      <Report source={replay} seating={view} seat={seat} linking={(to) => ({ href: replayPath(replay, to) })}>
        <Progress match={view.id} />
      </Report>
    </section>
  );
}
