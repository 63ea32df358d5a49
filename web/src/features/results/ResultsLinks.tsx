import { useEffect } from "preact/hooks";
import { resultsPath } from "../../shared/page/route";
import type { FestivalView } from "../../shared/protocol.gen";
import { refreshCordel } from "../cordel/store";
import { DownloadResults } from "./DownloadResults";
import { words } from "./words";

/** The end screen's ways to the stored results. Nothing, until the server has stored them. */
export function ResultsLinks({ view: { results } }: { readonly view: Pick<FestivalView, "results"> }) {
  // It may be the first entry of an organiser's cordel, and a visit sets the cookie that keeps the key.
  useEffect(() => void (results && refreshCordel()), [results]);
  if (!results) return null;
  return (
    <>
      <DownloadResults id={results} />
      <a class="button" href={resultsPath(results)}>
        {words().open}
      </a>
      <p class="hint">{words().listed}</p>
    </>
  );
}
