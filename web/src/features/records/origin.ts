// A Desafio's record names nobody. So a challenge's list links to one with its own id, and the name is asked of it.
// The id then moves from the address to the tab's history, so that sharing a replay doesn't share the challenge.
import { askApi } from "../../shared/net/api";
import type { ChallengeView } from "../../shared/protocol.gen";
import { replayPath } from "./link";

export interface Origin {
  readonly challenge: string;
  /** The list has replays only for those who have finished and are on it. */
  readonly playedBy: string | undefined;
}

export const replayPathFrom = (challenge: string, replay: string): string =>
  `${replayPath(replay)}#desafio=${challenge}`;

export async function askOrigin(replay: string): Promise<Origin | undefined> {
  const challenge: string | undefined =
    /^#desafio=([0-9a-f]+)/.exec(location.hash)?.[1] ?? history.state?.challenge;
  if (!challenge) return undefined;
  const reply = await askApi<ChallengeView>(`/challenges/${challenge}`, {});
  const standings = "value" in reply ? reply.value.standings : [];
  return { challenge, playedBy: standings.find((standing) => standing.replay === replay)?.name };
}
