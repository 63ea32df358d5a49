// The moves worth a second look, each with a link to its moment of the replay.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Card, CardBack, MoteCard } from "../../../shared/cards/Card";
import type { MissedTrinca, Review, TurningPoint } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { percent } from "../../../shared/text/format";
import { Icon } from "../../../shared/ui/Icon";
import { subjectOf } from "../../match/names";
import type { Seating } from "../../match/variant";
import type { Bookmark } from "../../records/link";
import { moveName, routeName } from "../names";
import { rememberScroll, restoreScroll } from "../scroll";
import { words } from "../words";
import "./lessons.css";

/** The attributes of the link to a moment. */
export type Linking = (bookmark: Bookmark) => { href: string; onClick?: (event: MouseEvent) => void };

interface Props {
  readonly review: Review;
  readonly seating: Seating;
  readonly linking: Linking;
}

/** The one lesson that a review opens with. With none to give, a habit that helps anyone who forgot a card. */
export function FirstLesson(props: Props) {
  const { first_lesson: first, missed_trincas, turning_points, found, chances } = props.review;
  const missed = missed_trincas.find(({ position }) => position === first);
  const point = turning_points.find(({ position }) => position === first);
  if (!missed && !point) return found < chances ? <p>{words().tip}</p> : null;
  return (
    <div class="coach-moves">
      <h3>{words().forNextTime}</h3>
      {point && <p class="hint">{words().turning.hint}</p>}
      <ul>
        {missed && <MissedLesson {...props} missed={missed} />}
        {point && <OddsLesson {...props} point={point} />}
      </ul>
    </div>
  );
}

export function MissedTrincas(props: Props) {
  const { missed_trincas: missed } = props.review;
  const text = words().missed;
  if (missed.length === 0) {
    return (
      <p class="coach-none">
        <Icon name="check" /> {text.none}
      </p>
    );
  }
  // One forgotten card costs the same trinca turn after turn, which must not crowd out the others.
  const firsts = missed.filter((_, at) => !isRepeat(missed, at));
  const repeats = missed.filter((_, at) => isRepeat(missed, at));
  return (
    <div class="coach-moves">
      <h3>{text.title}</h3>
      <ul>
        {[...firsts, ...repeats].map((trinca, at) => (
          <MissedLesson {...props} key={trinca.position} missed={trinca} again={at >= firsts.length} />
        ))}
      </ul>
    </div>
  );
}

function isRepeat(missed: readonly MissedTrinca[], at: number): boolean {
  return missed
    .slice(0, at)
    .some(({ round, number }) => round === missed[at]?.round && number === missed[at].number);
}

export function TurningPoints(props: Props) {
  const { turning_points: points } = props.review;
  const text = words().turning;
  if (points.length === 0) return null;
  return (
    <div class="coach-moves">
      <h3>{text.title}</h3>
      <p class="hint">{text.hint}</p>
      <ul>
        {points.map((point) => (
          <OddsLesson {...props} key={point.position} point={point} />
        ))}
      </ul>
    </div>
  );
}

function MissedLesson({
  review,
  seating,
  linking,
  missed,
  again,
}: Props & { missed: MissedTrinca; again?: boolean }) {
  const { round, position, number, mote, moves, deduced } = missed;
  const text = words().missed;
  return (
    <Lesson
      card={mote ? <MoteCard number={number} /> : <Card number={number} small />}
      heading={again ? text.again(number) : text.heading(number, mote)}
      round={round}
      link={linking({ viewpoint: review.seat, position })}
    >
      <p>
        {deduced && text.deduced} {text.route(routeName(seating, moves))}
      </p>
    </Lesson>
  );
}

function OddsLesson({ review: { seat }, seating, linking, point }: Props & { point: TurningPoint }) {
  const text = words().turning;
  const odds = (who: string, move: string, share: number) => (
    <p class="coach-odds" style={{ "--share": share }}>
      <span>
        <b>{who}:</b> {moveName(seating, move)}
      </span>{" "}
      <b>{percent(share)}</b>
    </p>
  );
  return (
    <Lesson
      card={point.showing ? <Card number={point.showing} small /> : <CardBack />}
      heading={text.heading(point.showing)}
      round={point.round}
      link={linking({ viewpoint: seat, position: point.position })}
    >
      {odds(subjectOf(seating, seat), point.played, point.played_odds)}
      {odds(text.forte, point.suggested, point.suggested_odds)}
    </Lesson>
  );
}

interface LessonProps {
  readonly card: ComponentChildren;
  readonly heading: string;
  readonly round: number;
  readonly link: ReturnType<Linking>;
  readonly children: ComponentChildren;
}

function Lesson({ card, heading, round, link, children }: LessonProps) {
  const id = useId();
  const anchor = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    if (anchor.current) restoreScroll(anchor.current);
  }, []);
  return (
    <li>
      {card}
      <div>
        <h4 id={id}>{heading}</h4>
        {children}
        <footer>
          {t().score.roundName(round)}
          <a
            {...link}
            ref={anchor}
            onClickCapture={({ currentTarget }) => rememberScroll(currentTarget)}
            aria-describedby={id}
          >
            <Icon name="play" /> {words().see}
          </a>
        </footer>
      </div>
    </li>
  );
}
