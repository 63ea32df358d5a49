import { words as festivalWords } from "../../features/festival/words";
import { replayPath } from "../../features/records/link";
import { words } from "../../features/results/words";
import type { FestivalResults, PersonResult, TableResult } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { listOf } from "../../shared/text/format";
import { Icon } from "../../shared/ui/Icon";
import { Name, nameOf } from "./Name";

interface Props {
  readonly table: TableResult;
  readonly people: readonly PersonResult[];
}

function Table({ table: { etapa, number, finished, replay, seats }, people }: Props) {
  const [text, { tables }] = [words().tables, festivalWords()];
  const personOf = (id: number) => people.find((person) => person.id === id);
  const names = listOf(seats.map(({ person }) => nameOf(personOf(person))));
  return (
    <li>
      <h3>{number === null ? text.unnumbered : tables.named(number)}</h3>
      <ul>
        {seats.map(({ person, won, trincas }) => (
          <li key={person}>
            <Name person={personOf(person)} />
            {won && <Icon name="crown" />}
            <b aria-hidden="true">{trincas}</b>
            <span class="sr-only">
              {[won && t().score.winner, tables.trincas(trincas)].filter(Boolean).join(", ")}
            </span>
          </li>
        ))}
      </ul>
      {!finished && <p class="hint">{text.closed}</p>}
      {finished && !seats.some(({ won }) => won) && <p class="hint">{text.noWinner}</p>}
      {finished && !replay && <p class="hint results-replay">{text.replayGone}</p>}
      {replay && (
        <a class="results-replay" href={replayPath(replay)} aria-label={text.replayOf(etapa, names)}>
          {t().app.replay}
        </a>
      )}
    </li>
  );
}

export function Etapas({ results: { etapas, tables, standings } }: { readonly results: FestivalResults }) {
  const text = words().tables;
  const etapaNumbers = Array.from({ length: etapas }, (_, at) => at + 1);
  return (
    <>
      {etapaNumbers.map((etapa) => (
        <section key={etapa} class="results-etapa">
          <h2>{text.title(etapa)}</h2>
          {etapa === 1 && <p class="hint">{text.legend}</p>}
          <ul class="results-tables">
            {tables
              .filter((table) => table.etapa === etapa)
              .map((table) => (
                <Table key={table.seats[0]?.person} table={table} people={standings} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
