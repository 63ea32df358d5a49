import type { ComponentChildren } from "preact";
import { Standings } from "../../features/match/score/Standings";
import { ReactionButton } from "../../features/reactions/ReactionButton";
import { useFocusOnArrival } from "../../shared/page/focus";
import type { MatchView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Cover } from "./Final";
import "./final.css";

/** The end of a match that is on screen for only a few seconds. Its children say what comes next. */
export function BriefFinal({
  view,
  children,
}: {
  readonly view: MatchView;
  readonly children: ComponentChildren;
}) {
  const heading = useFocusOnArrival();
  return (
    <div class="final">
      <header>
        <h1 ref={heading} tabIndex={-1} aria-describedby="final-result">
          {t().score.over}
        </h1>
        {view.you !== null && <ReactionButton />}
      </header>
      <div class="sawtooth" />
      <div class="final-body">
        <Cover view={view} />
        <div class="final-details">
          {children}
          <Standings view={view} />
        </div>
      </div>
    </div>
  );
}
