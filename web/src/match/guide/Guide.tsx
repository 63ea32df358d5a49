import { useEffect } from "preact/hooks";
import { Portrait } from "../../cards/Portrait";
import { t } from "../../text";
import { announce } from "../../ui/announce";

const TEACHER = 3;

export function Guide({
  words,
  label = t().guide.label,
}: {
  readonly words: string;
  readonly label?: string;
}) {
  useEffect(() => {
    announce(words);
  }, [words]);
  return (
    <section class="banner guide" aria-label={label}>
      <Portrait portrait={TEACHER} />
      <p key={words}>{words}</p>
    </section>
  );
}
