import type { MatchView } from "../../shared/protocol.gen";
import { replayPath } from "../records/link";
import { MemoryHistory } from "./report/MemoryHistory";
import { Report } from "./report/Report";
import { claimReview } from "./reviews";
import { words } from "./words";

interface Props {
  readonly view: MatchView;
  readonly replay: string;
  readonly seat: number;
}

/** The person's own review, under the final score. It takes no focus and moves nothing above it. */
export function CoachPanel({ view, replay, seat }: Props) {
  // During the render, because the report asks for the review in its own.
  claimReview(replay, seat, view.id);
  return (
    <section class="coach" aria-labelledby="coach-title">
      <h2 id="coach-title" tabIndex={-1}>
        {words().ownTitle}
      </h2>
      <Report source={replay} seating={view} seat={seat} linking={(to) => ({ href: replayPath(replay, to) })}>
        <MemoryHistory match={view.id} />
      </Report>
    </section>
  );
}
