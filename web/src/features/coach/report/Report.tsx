import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LAMP, pictureOf } from "../../../shared/cards/pictures";
import type { Review } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { Icon } from "../../../shared/ui/Icon";
import { subjectOf } from "../../match/names";
import type { Seating } from "../../match/variant";
import type { RecordSource } from "../../records/source";
import { useAnswer } from "../../records/useAnswer";
import { reviewOf } from "../reviews";
import { words } from "../words";
import { FirstLesson, type Linking, MissedTrincas, TurningPoints } from "./Lessons";
import "./report.css";

const MAX_PIPS = 24;

/** The reviews that were asked for in full. One is still open on the way back from its links. */
const opened = new WeakSet<Review>();

interface Props {
  readonly source: RecordSource;
  readonly seating: Seating;
  readonly seat: number;
  readonly linking: Linking;
  /** Follows the whole review, once it is opened. */
  readonly children?: ComponentChildren;
}

/** The coach's review of one seat. */
export function Report({ source, seating, seat, linking, children }: Props) {
  const [answer, retry] = useAnswer(() => reviewOf(source, seat), [source, seat]);
  const [justOpened, setJustOpened] = useState(false);
  const rest = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (justOpened) rest.current?.focus({ preventScroll: true });
  }, [justOpened]);
  const text = words();
  if (!answer || "failure" in answer || answer.value.moves === 0) {
    return (
      <div class="report-aside">
        <img src={pictureOf(LAMP)} alt="" />
        <p>{!answer ? text.thinking : "failure" in answer ? text.failed : text.noMoves}</p>
        {answer && "failure" in answer && (
          <button type="button" class="button" onClick={retry}>
            {t().trouble.retry}
          </button>
        )}
      </div>
    );
  }
  const review = answer.value;
  const lessons = { review, seating, linking };
  const open = () => {
    opened.add(review);
    setJustOpened(true);
  };
  return (
    <div class="report">
      <Recall review={review} who={subjectOf(seating, seat)} whole={opened.has(review)} />
      {opened.has(review) ? (
        <>
          <div class="report-moves" ref={rest} tabIndex={-1}>
            <MissedTrincas {...lessons} />
            <TurningPoints {...lessons} />
          </div>
          {children}
        </>
      ) : (
        <div class="report-moves">
          <FirstLesson {...lessons} />
          <button type="button" class="button" onClick={open}>
            {text.whole}
          </button>
        </div>
      )}
    </div>
  );
}

interface RecallProps {
  readonly review: Review;
  readonly who: string;
  readonly whole: boolean;
}

/** At first it says only what went well. The count of what didn't comes with the whole review. */
function Recall({ review: { found, chances, headline }, who, whole }: RecallProps) {
  const text = words();
  const counted = whole && chances > 0;
  return (
    <div class="recall">
      <img src={pictureOf(LAMP)} alt="" />
      <div>
        <h3>{text.headlines[headline]}</h3>
        {counted && (
          <p class="recall-figure">
            <b>{found}</b> {text.of} <b>{chances}</b>
          </p>
        )}
      </div>
      {counted && chances <= MAX_PIPS && (
        <div class="recall-pips" aria-hidden="true">
          {Array.from({ length: chances }, (_, pip) => (
            <span key={pip} data-found={pip < found}>
              {pip < found && <Icon name="star" />}
            </span>
          ))}
        </div>
      )}
      {counted ? <p>{text.recall(who, found, chances)}</p> : found > 0 && <p>{text.praise(who, found)}</p>}
      {headline === "untested" && <p>{text.noChances}</p>}
      {whole && (headline === "fair" || headline === "hazy") && <p class="recall-tip">{text.tip}</p>}
    </div>
  );
}
