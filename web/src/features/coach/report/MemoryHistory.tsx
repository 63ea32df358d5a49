import { t } from "../../../shared/text";
import { percent } from "../../../shared/text/format";
import { results, shareOf } from "../history";
import { words } from "../words";
import "./memory-history.css";

const CHARTED = 8;

/** The person's latest results as bars, `match`'s among them, and the sum of all that are kept. */
export function MemoryHistory({ match }: { readonly match: string }) {
  const text = words().history;
  const all = results.value;
  if (all.length === 0) return null;
  const found = all.reduce((sum, result) => sum + result.found, 0);
  const chances = all.reduce((sum, result) => sum + result.chances, 0);
  const day = new Intl.DateTimeFormat(t().app.locale, { day: "numeric", month: "numeric" });
  return (
    <div class="memory-history">
      <h3>{text.title}</h3>
      <ol>
        {all.slice(-CHARTED).map((result) => (
          <li key={result.match} data-latest={result.match === match}>
            <span class="sr-only">{text.entry(day.format(result.at), result.found, result.chances)}</span>
            <b aria-hidden="true">{result.chances > 0 ? percent(shareOf([result])) : "–"}</b>
            <span class="memory-history-bar" style={{ "--share": shareOf([result]) }} />
            <small aria-hidden="true">{result.match === match ? text.today : day.format(result.at)}</small>
          </li>
        ))}
      </ol>
      {all.length > 1 ? (
        <p>{text.total(all.length, percent(shareOf(all)), found, chances)}</p>
      ) : (
        all[0]?.match === match && <p>{text.first}</p>
      )}
      <p class="hint">{text.kept}</p>
    </div>
  );
}
