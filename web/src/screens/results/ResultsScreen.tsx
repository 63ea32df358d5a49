import { words as festivalWords } from "../../features/festival/words";
import { idIn } from "../../features/records/link";
import { askResults, outageText } from "../../features/records/source";
import { useAnswer } from "../../features/records/useAnswer";
import { DownloadResults } from "../../features/results/DownloadResults";
import { words } from "../../features/results/words";
import { ShareLink } from "../../features/share/ShareLink";
import { MOON } from "../../shared/cards/pictures";
import { room } from "../../shared/net/connection";
import { asShown } from "../../shared/net/people";
import { MessagePage } from "../../shared/page/MessagePage";
import { LoadingPage, Page } from "../../shared/page/Page";
import { addressOf, resultsPath } from "../../shared/page/route";
import { keptText } from "../../shared/page/site";
import { TroublePage } from "../../shared/page/TroublePage";
import type { FestivalResults } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { dateText, listOf } from "../../shared/text/format";
import { Icon } from "../../shared/ui/Icon";
import { Etapas } from "./Etapas";
import { Standings } from "./Standings";
import "./results.css";
import "./print.css";

/** Whoever came from the end screen is still in the festival. */
function WayBack({ to }: { readonly to: string }) {
  return (
    <a class="button quiet" href={to}>
      <Icon name="previous" />
      {words().back}
    </a>
  );
}

function Results({ results }: { readonly results: FestivalResults }) {
  const [text, festival, { app }] = [words(), festivalWords(), t()];
  const { id, organisers, standings } = results;
  const facts = [
    festival.people.count(standings.length),
    festival.etapas(results.etapas),
    app.modes[results.mode],
  ];
  const link = location.origin + resultsPath(id);
  return (
    <Page class="results" bar={room.value && <WayBack to={addressOf(room.value)} />}>
      <header class="panel">
        <h1>{app.results}</h1>
        <p>
          <b>{dateText(results.ended_at)}</b>
        </p>
        <p>{facts.join(" · ")}</p>
        {organisers.length > 0 && <p>{text.organisedBy(listOf(organisers))}</p>}
      </header>
      <div class="results-tools">
        <DownloadResults id={id} />
        <button type="button" class="button" onClick={() => print()}>
          {text.print}
        </button>
      </div>
      <Standings people={standings} />
      <Etapas results={results} />
      <footer>
        <ShareLink label={text.link} link={link} />
        <p class="results-address">{link}</p>
        <p class="hint">{text.kept(dateText(results.kept_until), keptText("replay"))}</p>
      </footer>
    </Page>
  );
}

/** `/resultados/ID`. It opens no socket, so looking takes no place. */
export function ResultsScreen({ id: typed }: { readonly id: string }) {
  const id = idIn(typed);
  const [answer, retry] = useAnswer(() => askResults(id), [id]);
  if (!answer) return <LoadingPage />;
  if ("value" in answer) return <Results results={asShown(answer.value)} />;
  if (answer.failure.kind !== "gone")
    return <TroublePage text={outageText(answer.failure)} onRetry={retry} />;
  const { gone } = words();
  return (
    <MessagePage title={gone.title} picture={MOON}>
      <p>{gone.text(keptText("cordel"))}</p>
      <a class="button primary" href="/meu-cordel">
        {t().app.cordel}
      </a>
    </MessagePage>
  );
}
