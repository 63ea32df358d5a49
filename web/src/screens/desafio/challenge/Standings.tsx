import { useId } from "preact/hooks";
import { words } from "../../../features/desafio/words";
import { DESAFIO_TRINCAS } from "../../../features/match/variant";
import { replayPathFrom } from "../../../features/records/origin";
import type { ChallengeView, Standing } from "../../../shared/protocol.gen";
import { useChallenge } from "./useChallenge";
import { challengeWords } from "./words";

interface Props {
  readonly challenge: string;
  readonly view: ChallengeView | null;
}

/** "Quem jogou". The server sends its rows only to someone who has finished. */
export function Standings({ challenge, view }: Props) {
  const id = useId();
  const text = challengeWords().list;
  if (!view || view.standings.length === 0) return null;
  const { sender, standings } = view;
  const watchable = standings.some(({ replay }) => replay);
  return (
    <div class="challenge-list">
      <h2 id={id}>{text.title}</h2>
      {sender && <p class="desafio-small">{sender.you ? text.byYou : text.by(sender.name)}</p>}
      <table aria-labelledby={id}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{text.place}</span>
            </th>
            <th scope="col">{text.name}</th>
            <th scope="col">{text.failures}</th>
            {watchable && (
              <th scope="col">
                <span class="sr-only">{text.replay}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <Row key={standing.name} challenge={challenge} standing={standing} watchable={watchable} />
          ))}
        </tbody>
      </table>
      {standings.length === 1 && sender?.you && <p class="desafio-small">{text.alone}</p>}
    </div>
  );
}

interface RowProps {
  readonly challenge: string;
  readonly standing: Standing;
  readonly watchable: boolean;
}

function Row({ challenge, standing, watchable }: RowProps) {
  const text = challengeWords().list;
  const { name, you, failures, trincas, place, replay } = standing;
  const notes =
    failures === null
      ? [you && text.you, text.playing]
      : [you && text.you, trincas < DESAFIO_TRINCAS && words().trincasOf(trincas), !place && text.again];
  return (
    <tr data-yours={you}>
      <td class="challenge-figure">{place && text.nth(place)}</td>
      <th scope="row">
        <bdi>{name}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
      </th>
      <td class="challenge-figure">{failures}</td>
      {watchable && (
        <td>
          {replay && (
            <a class="button quiet" href={replayPathFrom(challenge, replay)} aria-label={text.watchOf(name)}>
              {text.watch}
            </a>
          )}
        </td>
      )}
    </tr>
  );
}

/** The list of a friend's link, for someone who finished its day's cards on another screen. */
export function StandingsOf({ id }: { readonly id: string }) {
  return <Standings challenge={id} view={useChallenge(id, "ended").view} />;
}
