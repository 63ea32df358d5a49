import { useEffect, useState } from "preact/hooks";
import { GOAT, pictureOf, SUN } from "../../shared/cards/pictures";
import { session } from "../../shared/net/connection";
import type { ExitReason } from "../../shared/net/session";
import { t } from "../../shared/text";
import { TvPage } from "./TvPage";
import { words } from "./words";

/** Long enough to read why, and to correct a mistyped address. */
const WAIT_S = 15;

function HomeLink() {
  return (
    <a class="button quiet" href="/">
      {t().app.home}
    </a>
  );
}

export function Opening() {
  return (
    <TvPage class="tv-message" bar={<HomeLink />} status="">
      <img src={pictureOf(SUN)} alt="" />
      <h1>{session.room.value ? t().match.loading : words().opening}</h1>
    </TvPage>
  );
}

/** A screen whose room is gone opens another. After any other refusal it tries the same one again. */
export function Recovery({ reason, code }: { readonly reason: ExitReason; readonly code: string | null }) {
  const gone = reason === "ended" || reason === "no_such_room";
  const recover = () => session.join(gone || code === null ? ["create_on_screen"] : ["screen", code]);
  const [seconds, setSeconds] = useState(WAIT_S);
  useEffect(() => {
    const due = setTimeout(recover, WAIT_S * 1000);
    const count = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), 1000);
    return () => {
      clearTimeout(due);
      clearInterval(count);
    };
  }, []);

  const [text, { trouble }] = [words().trouble, t()];
  const goneTitle = reason === "ended" ? text.ended : text.notFound;
  return (
    <TvPage class="tv-message" bar={<HomeLink />} status={gone ? "" : (trouble.reasons[reason] ?? "")}>
      <img src={pictureOf(GOAT)} alt="" />
      <h1>{gone ? goneTitle : (trouble.titles[reason] ?? trouble.title)}</h1>
      <p>
        {gone ? text.newRoom : text.again}
        <span class="timer" role="timer" aria-label={t().match.secondsLeft}>
          {seconds}
        </span>
      </p>
      <button type="button" class="button yellow" onClick={recover}>
        {gone ? text.newRoomNow : trouble.retry}
      </button>
    </TvPage>
  );
}
