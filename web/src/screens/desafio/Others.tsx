import { words } from "../../features/desafio/words";
import { MAX_FAILURES, type ScoreCount } from "../../shared/protocol.gen";
import { countPeople, placeAmong, type Result } from "./result";

/** The most failures in each row. The last row is of those who were stopped. */
const ROWS = [8, 12, 16, 22, MAX_FAILURES - 1, MAX_FAILURES];

/** The day's counts, as bars. */
export function Others({ others, own }: { readonly others: readonly ScoreCount[]; readonly own: Result }) {
  const text = words().others;
  const everyone: readonly ScoreCount[] = [...others, [own.failures, own.trincas, 1]];
  const rows = ROWS.map((most, at) => {
    const least = (ROWS[at - 1] ?? -1) + 1;
    const holds = (failures: number) => least <= failures && failures <= most;
    return {
      label: least === 0 ? text.upTo(most) : least === most ? most : text.range(least, most),
      people: countPeople(everyone.filter(([failures]) => holds(failures))),
      yours: holds(own.failures),
    };
  });
  const longest = Math.max(...rows.map(({ people }) => people));
  return (
    <section class="desafio-others panel">
      <h2>{text.title}</h2>
      <p>{others.length === 0 ? text.first : text.place(placeAmong(others, own), countPeople(everyone))}</p>
      {others.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{text.failures}</th>
              <th scope="col">{text.people}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, people, yours }) => (
              <tr key={label} data-yours={yours}>
                <th scope="row">{label}</th>
                <td>
                  {people > 0 && <span class="desafio-bar" style={{ "--share": people / longest }} />}
                  {people}
                  {yours && <b> · {text.you}</b>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
