import { useEffect, useState } from "preact/hooks";
import { challengePath } from "../../../features/cordel/tries";
import type { Today } from "../../../features/desafio/today";
import { words } from "../../../features/desafio/words";
import { BIRD } from "../../../shared/cards/pictures";
import { session } from "../../../shared/net/connection";
import { MessagePage } from "../../../shared/page/MessagePage";
import { notify } from "../../../shared/page/notices/toast";
import { navigate } from "../../../shared/page/route";
import { CHALLENGE_DAYS, type ChallengeView } from "../../../shared/protocol.gen";
import { End } from "../End";
import { Pending, Refused } from "../Pending";
import { linesOf, type Result } from "../result";
import { Share } from "../Share";
import { Answering } from "./Answering";
import { headlineOf, Invitation } from "./Invitation";
import { JoinForm } from "./JoinForm";
import { Standings } from "./Standings";
import { type Challenge, useChallenge } from "./useChallenge";
import { challengeWords } from "./words";

/** A challenge's link: the invitation, the try, and then the list. */
export function ChallengeScreen({ id, today }: { readonly id: string; readonly today: Today | null }) {
  const [stage, setStage] = useState<"reading" | "playing" | "asking">("reading");
  const [watched, setWatched] = useState<Result | null>(null);
  const challenge = useChallenge(id, stage === "playing" ? "no" : watched ? "ended" : "yes");
  const { view, error } = challenge;

  const resumes = stage === "reading" && !error && view?.listed_as && view.begun && !view.result && !watched;
  useEffect(() => void (resumes && setStage("playing")), [resumes]);

  async function leaveTable(result: Result | null) {
    session.end(null);
    setWatched(result);
    setStage("asking");
    await challenge.refresh();
    setStage("reading");
  }
  function end(result: Result | null) {
    if (!result) notify(challengeWords().closed);
    void leaveTable(result);
  }

  if (error === "no_such_link") return <Gone />;
  if (!view) return error ? <Refused refusal={error} onRetry={challenge.refresh} /> : <Pending />;
  if (stage === "playing") return <Answering view={view} onEnd={end} onGone={() => leaveTable(null)} />;
  const result = view.result ? { ...view.result, day: view.day, par: view.par } : watched;
  if (!result) {
    if (stage === "asking" || resumes) return <Pending />;
    return <Invitation challenge={challenge} view={view} onBegin={() => setStage("playing")} />;
  }
  const past = result.day !== null && result.day !== today?.day;
  return (
    <End
      result={result}
      today={today}
      past={past}
      onBegin={() => navigate("/desafio/livre")}
      rivals={<Rivals challenge={challenge} view={view} />}
      share={<Share lines={linesOf(result, past, challengePath(id))} />}
    />
  );
}

function Rivals({ challenge, view }: { readonly challenge: Challenge; readonly view: ChallengeView }) {
  const text = challengeWords();
  const barred = view.from_file ? text.fromFile : !view.listed_as && view.full && text.full;
  return (
    <>
      {view.sender && !view.sender.you && <p class="challenge-headline">{headlineOf(view)}</p>}
      <Standings challenge={challenge.id} view={view} />
      {barred && <p class="desafio-small">{barred}</p>}
      {!barred && !view.listed_as && (
        <>
          <p>
            <b>{text.playedBefore}</b>
          </p>
          <JoinForm challenge={challenge} view={view} label={text.join} />
        </>
      )}
    </>
  );
}

function Gone() {
  const { title, text } = challengeWords().gone;
  return (
    <MessagePage title={title} picture={BIRD}>
      <p>{text(CHALLENGE_DAYS)}</p>
      <a class="button primary" href="/desafio">
        {words().daily}
      </a>
    </MessagePage>
  );
}
