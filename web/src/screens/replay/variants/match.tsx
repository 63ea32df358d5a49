import { CoachDialog } from "../../../features/coach/CoachDialog";
import { words as coachWords } from "../../../features/coach/words";
import { nameOf } from "../../../features/match/names";
import { headline, matchReason, roundReason } from "../../../features/match/score/reasons";
import { PLAYERS_TABLE } from "../../../features/match/table/Table";
import { momentsOf } from "../../../features/records/moments";
import { Portrait } from "../../../shared/cards/Portrait";
import { t } from "../../../shared/text";
import { Fitted } from "../../../shared/ui/Fitted";
import { Icon } from "../../../shared/ui/Icon";
import { Download } from "../Download";
import { words } from "../words";
import type { ReplayParts, Shown } from "./parts";

export const MATCH_REPLAY: ReplayParts = {
  table: PLAYERS_TABLE,
  moments: momentsOf,
  players: ({ occupants }) => occupants.map(({ name }) => name),
  near: ({ occupants }, viewpoint) =>
    viewpoint ??
    Math.max(
      0,
      occupants.findIndex(({ bot }) => !bot),
    ),
  title: ({ timeline, view }) =>
    timeline.mode === "rapido" ? t().app.modes.rapido : t().table.round(view.round, timeline.rounds.length),
  turnCaption({ moment: { position, round, seat }, view }) {
    const name = nameOf(view, seat);
    return position === round.position ? words().opens(name) : t().match.prompt.turnOf(name);
  },
  endCaption: () => t().score.over,
  result: ({ timeline: { verdict }, view }) => `${headline(view, verdict)} ${matchReason(view, verdict)}`,
  Outcome,
  Download,
  CoachButton,
  CoachDialog,
};

function CoachButton({ onClick }: { readonly onClick: () => void }) {
  return (
    <button type="button" class="button quiet viewer-coach" onClick={onClick}>
      <Icon name="star" /> {coachWords().open}
    </button>
  );
}

/** Who took the round, or the match. The seats show the motes and points. */
function Outcome({ timeline: { verdict, occupants }, moment, view }: Shown) {
  const { score } = moment.round;
  const final = moment.kind === "verdict";
  const winners = occupants.filter((_, seat) =>
    final ? verdict.winners.includes(seat) : seat === score.winner,
  );
  return (
    <div class="outcome" data-final={final}>
      <div class="outcome-winners">
        {final && <Icon name="crown" />}
        {winners.map(({ portrait, bot }, order) => (
          <Portrait key={order} portrait={portrait} bot={bot !== null} />
        ))}
      </div>
      <div>
        <h2>
          <Fitted text={final ? headline(view, verdict) : t().score.roundName(moment.roundNumber)} />
        </h2>
        <p>
          <Fitted text={final ? matchReason(view, verdict) : roundReason(view, score)} />
        </p>
      </div>
    </div>
  );
}
