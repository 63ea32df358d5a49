import { useEffect, useState } from "preact/hooks";
import { DESAFIO_TABLE } from "../../../features/desafio/table";
import { momentsOf } from "../../../features/records/moments";
import { fetchRecord, type RecordSource } from "../../../features/records/source";
import { t } from "../../../shared/text";
import { Fitted } from "../../../shared/ui/Fitted";
import { Download } from "../Download";
import { words } from "../words";
import type { ReplayParts, Shown } from "./parts";

const NoCoach = () => null;

export const DESAFIO_REPLAY: ReplayParts = {
  table: DESAFIO_TABLE,
  // Its one round ends with it.
  moments: (timeline) => momentsOf(timeline).filter(({ kind }) => kind !== "summary"),
  players: () => t().table.desafioHands.slice(0, 1),
  near: () => 0,
  title: () => t().app.desafio,
  turnCaption: ({ view }) => (view.solo?.turns ? words().goesOn : words().firstTurn),
  endCaption: () => words().desafioOver,
  result: scoreOf,
  Outcome,
  Download: OwnDownload,
  CoachButton: NoCoach,
  CoachDialog: NoCoach,
};

function scoreOf({ view: { solo } }: Shown): string {
  if (!solo) return "";
  const trincas = solo.turns.split("o").length - 1;
  return words().desafioScore(trincas, solo.turns.length - trincas, solo.par);
}

function Outcome(shown: Shown) {
  return (
    <div class="outcome" data-final={true}>
      <h2>
        <Fitted text={scoreOf(shown)} />
      </h2>
    </div>
  );
}

/** Until its day is over, the record opens only to its player, whom a plain link can't identify. */
function OwnDownload({ source }: { readonly source: RecordSource }) {
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    if (typeof source === "string") void fetchRecord(source).then(setFile);
  }, [source]);
  return <Download source={file ?? source} />;
}
