import { Stars } from "../../features/desafio/Stars";
import { words } from "../../features/desafio/words";
import { DESAFIO_TRINCAS } from "../../features/match/variant";
import { MAX_FAILURES, type Mark } from "../../shared/protocol.gen";
import type { Result } from "./result";

/** The stars that the server gave, what the next one asks for, and any hint. */
export function GradeAndHint({ result }: { readonly result: Result }) {
  const { grade: text, end, hint: hints } = words();
  const { grade, trincas } = result;
  if (!grade) return null;
  const { stars, next_star, hint } = grade;
  return (
    <>
      <div class="desafio-grade">
        <Stars earned={stars} />
        <b>{text.names[stars]}</b>
        <p>
          {trincas < DESAFIO_TRINCAS && end.stopped(trincas)} {next_star ? askedBy(next_star) : text.top}
        </p>
      </div>
      {hint && (
        <section class="desafio-hint" aria-label={hints.title}>
          <b>{hints.title}</b> {hints.habits[hint.habit](hint.failures)}
        </section>
      )}
    </>
  );
}

function askedBy({ trincas, failures }: Mark): string {
  const text = words().grade;
  return failures < MAX_FAILURES ? text.nextByFailures(failures) : text.nextByTrincas(trincas);
}
