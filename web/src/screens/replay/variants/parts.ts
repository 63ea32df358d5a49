import type { ComponentProps, ComponentType } from "preact";
import type { CoachDialog } from "../../../features/coach/CoachDialog";
import type { TableParts } from "../../../features/match/table/Table";
import type { Viewpoint } from "../../../features/records/link";
import type { Moment } from "../../../features/records/moments";
import type { RecordSource } from "../../../features/records/source";
import type { Timeline } from "../../../shared/protocol.gen";
import type { ReplayView } from "../depict";

/** One moment of a timeline, with its view. */
export interface Shown {
  readonly timeline: Timeline;
  readonly moment: Moment;
  readonly view: ReplayView;
}

/** What differs between the replay of a match and that of a Desafio. */
export interface ReplayParts {
  readonly table: TableParts;
  moments(timeline: Timeline): Moment[];
  /** The names of those who played, by seat: each is a viewpoint. */
  players(timeline: Timeline): readonly string[];
  /** The seat on the ground. */
  near(timeline: Timeline, viewpoint: Viewpoint): number;
  title(shown: Shown): string;
  turnCaption(shown: Shown): string;
  endCaption(): string;
  /** How it ended, for a screen reader. */
  result(shown: Shown): string;
  /** Laid over the middle of the table at a round's end and at the last moment. */
  readonly Outcome: ComponentType<Shown>;
  readonly Download: ComponentType<{ readonly source: RecordSource }>;
  readonly CoachButton: ComponentType<{ readonly onClick: () => void }>;
  readonly CoachDialog: ComponentType<ComponentProps<typeof CoachDialog>>;
}
