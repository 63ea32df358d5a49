import { asShown } from "../../shared/net/people";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { replayPath } from "../records/link";
import { askTimeline } from "../records/source";
import { useAnswer } from "../records/useAnswer";
import { MemoryHistory } from "./report/MemoryHistory";
import { Report } from "./report/Report";
import { claimReview } from "./reviews";
import { words } from "./words";

/** A replay's id begins with its match's. */
const MATCH_ID_LENGTH = 12;

interface Props {
  readonly replay: string;
  readonly seat: number;
  readonly onClose: () => void;
}

/** The person's own review of a match that is no longer on the page. */
export function PastMatchCoach({ replay, seat, onClose }: Props) {
  const match = replay.slice(0, MATCH_ID_LENGTH);
  claimReview(replay, seat, match);
  const [timeline, retry] = useAnswer(() => askTimeline(replay), [replay]);
  const text = words();
  return (
    <Dialog title={text.ownTitle} onClose={onClose} wide>
      {timeline && "value" in timeline ? (
        <Report
          source={replay}
          seating={{
            you: seat,
            solo: null,
            seats: asShown(timeline.value.occupants).map((occupant) => ({ occupant })),
          }}
          seat={seat}
          linking={(to) => ({ href: replayPath(replay, to) })}
        >
          <MemoryHistory match={match} />
        </Report>
      ) : (
        <div class="report-aside">
          <p role="status">{timeline ? text.failed : text.thinking}</p>
          {timeline && (
            <button type="button" class="button" onClick={retry}>
              {t().trouble.retry}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}
