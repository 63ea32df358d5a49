// A Desafio's record names nobody. So a list that links to one says whose it is, and how to get back.
// That is kept in the replay's entry of the tab's history, so it outlasts a reload, Back and Forward.
import { followLink } from "../../shared/page/route";

export interface Origin {
  readonly playedBy: string;
  readonly backPath: string;
  readonly backLabel: string;
}

export const openReplayFrom = (click: MouseEvent, origin: Origin): void => followLink(click, { origin });

export const replayOrigin = (): Origin | undefined => history.state?.origin;
