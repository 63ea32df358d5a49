import { useState } from "preact/hooks";
import { Podium } from "../../features/festival/Podium";
import { awaitedOrganiser, podiumOf } from "../../features/festival/view";
import { words } from "../../features/festival/words";
import { ResultsLinks } from "../../features/results/ResultsLinks";
import { command } from "../../features/room/command";
import { lazy } from "../../shared/page/lazy";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { AskingButton } from "../../shared/ui/Question";
import { OwnMatches, OwnPlace } from "./OwnPart";
import { Standings } from "./People";
import type { FestivalProps } from "./props";

const ShareFestival = lazy(async () => (await import("./ShareFestival")).ShareFestival);

/** Nobody is taken off it, unless the host begins another festival. */
export function Ending({ view, room }: FestivalProps) {
  const [sharing, setSharing] = useState(false);
  const { again } = words();
  return (
    <>
      <OwnPlace view={view} room={room} />
      <div class="room-sheets">
        <div>
          <Podium view={view} />
          {podiumOf(view).length > 0 && (
            <button type="button" class="button pink" onClick={() => setSharing(true)}>
              <Icon name="share" /> {t().score.share}
            </button>
          )}
          <ResultsLinks view={view} />
          <OwnMatches room={room} />
          {room.may.includes("reset_festival") ? (
            <AskingButton
              class="button primary big explained"
              asks={again}
              onYes={() => command(["reset_festival"])}
            >
              {again.yes} <small>{again.effect}</small>
            </AskingButton>
          ) : (
            <p class="hint">{awaitedOrganiser(view)}</p>
          )}
        </div>
        <Standings view={view} room={room} />
      </div>
      {sharing && <ShareFestival view={view} you={room.you} onClose={() => setSharing(false)} />}
    </>
  );
}
