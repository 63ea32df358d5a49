import { Card, CardBack } from "../../../shared/cards/Card";
import { type Pose, poseStyle } from "../layout/geometry";
import { SMALL_CARD } from "./model";

/** With less of a card in sight, its big numeral would be smaller than the one in the corner. */
const TUCKED = 0.5;

interface Props {
  readonly pose: Pose;
  /** Null for a back. */
  readonly face: number | null;
  /** The card is away, and its outline keeps the place. */
  readonly gap?: boolean;
  /** The card can be asked for now. */
  readonly ready?: boolean;
  /** The share of its width that the next card leaves in sight. */
  readonly uncovered?: number;
  /** Its turn in the deal. */
  readonly order: number;
}

export function RestingCard({ pose, face, gap = false, ready = false, uncovered = 1, order }: Props) {
  return (
    <span
      class="posed resting-card"
      style={{ ...poseStyle(pose), "--order": order, "--uncovered": uncovered.toFixed(2) }}
      data-ready={ready}
      data-tucked={uncovered < TUCKED}
    >
      {gap ? (
        <span class="card gap" />
      ) : face === null ? (
        <CardBack />
      ) : (
        <Card number={face} small={pose.w < SMALL_CARD} />
      )}
    </span>
  );
}
