// A festival on a shared screen. Nothing scrolls and nothing takes a tap: the rows shrink as people arrive.
import { festivalPath } from "../../shared/page/route";
import type { FestivalView } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { QrCode } from "../room/invite/QrCode";
import { Person } from "./Person";
import { Podium } from "./Podium";
import { Progress } from "./Progress";
import { StandingsTable } from "./StandingsTable";
import { Tables } from "./Tables";
import { awaitedOrganiser, peopleIn, rankedIn, titleOf } from "./view";
import { words } from "./words";
import "./board.css";

interface Props {
  readonly view: FestivalView;
}

const MOST_IN_ONE_COLUMN = 14;

function callOf({ entry, phase, etapa, etapas }: FestivalView): string {
  const text = words().board;
  if (entry === "over") return text.next;
  if (phase === "gathering") return text.join;
  return etapa < etapas ? text.late : text.watch;
}

/** How to join, or why one can't. The code stays, for whoever has been here and comes back. */
function WayIn({ view }: Props) {
  const text = words().board;
  const refusal = (view.entry === "closed" || view.entry === "full") && text[view.entry];
  return (
    <div class="board-way-in folheto" data-shut={Boolean(refusal)}>
      <h2>{refusal ? refusal.title : callOf(view)}</h2>
      {refusal ? (
        <p>{refusal.text}</p>
      ) : (
        <QrCode link={location.origin + festivalPath(view.code)} label={text.qr} />
      )}
      <p>{(refusal ? text.toComeBack : text.orType)(location.host)}</p>
      <b translate={false}>{view.code}</b>
    </div>
  );
}

function Crowd({ view }: Props) {
  const text = words();
  const people = peopleIn(view);
  const columns = people.length > 27 ? 4 : people.length > 10 ? 3 : 2;
  return (
    <section
      class="board-crowd"
      style={{ "--columns": columns, "--rows": Math.ceil(people.length / columns) }}
    >
      <h2>
        {text.people.title} <small>{text.people.count(people.length)}</small>
      </h2>
      <ul>
        {people.map((person) => (
          <li key={person.id} class="folheto">
            <Person view={view} person={person} you={null} />
          </li>
        ))}
      </ul>
      <p>{text.howItGoes}</p>
    </section>
  );
}

function Ranking({ view }: Props) {
  const { title, continued } = words().standings;
  const ranked = rankedIn(view);
  const columns = ranked.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(ranked.length / columns);
  return (
    <section class="board-ranking" data-columns={columns} style={{ "--rows": rows }}>
      <h2>{title}</h2>
      <StandingsTable view={view} label={title} rows={ranked.slice(0, rows)} you={null} />
      {columns > 1 && <StandingsTable view={view} label={continued} rows={ranked.slice(rows)} you={null} />}
    </section>
  );
}

function AllTables({ view }: Props) {
  const columns = view.tables.length > 3 ? 2 : 1;
  const seats = Math.max(...view.tables.map((table) => table.seats.length));
  // Each table takes a line for its heading and one for its edges.
  const lines = Math.ceil(view.tables.length / columns) * (seats + 2);
  return (
    <section class="board-tables" data-columns={columns} style={{ "--rows": lines }}>
      <h2>{words().tables.title}</h2>
      <Tables view={view} />
    </section>
  );
}

export function FestivalBoard({ view }: Props) {
  const text = words();
  const { phase } = view;
  const underWay = phase === "playing" || phase === "pause";
  const terms = `${text.etapas(view.etapas)} · ${t().app.modes[view.mode]}`;
  return (
    <main class="board" data-phase={phase}>
      <header>
        <h1>{phase === "gathering" ? text.name : titleOf(view)}</h1>
        {underWay && <Progress view={view} />}
        {phase === "gathering" && <p>{awaitedOrganiser(view)}</p>}
        <p>{terms}</p>
      </header>
      <div class="bunting" />
      <div class="board-body">
        {phase === "gathering" && <WayIn view={view} />}
        {phase === "over" && <Podium view={view} />}
        {phase === "gathering" ? <Crowd view={view} /> : <Ranking view={view} />}
        {underWay && <AllTables view={view} />}
        {phase !== "gathering" && <WayIn view={view} />}
      </div>
    </main>
  );
}
