import { useEffect } from "preact/hooks";
import { openTries } from "../../features/cordel/tries";
import { type Day, isDay } from "../../features/desafio/day";
import { lateName, oldestDay, PAST_DAYS_PATH } from "../../features/desafio/pastDays";
import { type Today, useToday } from "../../features/desafio/today";
import { words } from "../../features/desafio/words";
import { MOON } from "../../shared/cards/pictures";
import { session } from "../../shared/net/connection";
import { MessagePage } from "../../shared/page/MessagePage";
import { navigate } from "../../shared/page/route";
import { useAttempt } from "./attempt";
import { ChallengeScreen } from "./challenge/ChallengeScreen";
import { Sending } from "./challenge/Sending";
import { StandingsOf } from "./challenge/Standings";
import { DesafioTable } from "./DesafioTable";
import { End } from "./End";
import { PastDays } from "./PastDays";
import { Pending, Refused } from "./Pending";
import { linesOf } from "./result";
import { Share } from "./Share";
import { Start } from "./Start";
import "./desafio.css";
import "./challenge/challenge.css";

/** Everything under `/desafio`. */
export function DesafioScreen({ which }: { readonly which: string }) {
  const today = useToday();
  if (which === "hoje" || which === "livre") return <Try free={which === "livre"} today={today} />;
  if (/^[0-9a-f]+$/.test(which)) return <ChallengeScreen id={which} today={today} />;
  if (!today) return <Pending dayNeeded />;
  if (which === "dias") return <PastDays today={today.day} />;
  // A try that was begun on its own day goes on there, even after midnight.
  if (which === today.day || openTries(false).includes(which)) return <ToToday />;
  if (isDay(which) && which < today.day && which >= oldestDay(today.day))
    return <Try free={false} today={today} past={which} />;
  const text = words().past;
  return (
    <MessagePage title={which > today.day ? text.notYet : text.gone} picture={MOON}>
      <a class="button primary" href={PAST_DAYS_PATH}>
        {text.title}
      </a>
    </MessagePage>
  );
}

function ToToday() {
  useEffect(() => navigate("/desafio", "replace"), []);
  return null;
}

interface TryProps {
  readonly free: boolean;
  readonly today: Today | null;
  readonly past?: Day;
}

/** A person is seldom in more of a day's lists, and each one keeps asking the server. */
const MOST_LISTS = 3;

function Try({ free, today, past }: TryProps) {
  const { stage, result, told, begin, retry } = useAttempt(free, past ? lateName(past) : today?.day);
  const refusal = session.exitReason.value;

  if (stage === "ended" && result) {
    const lines = (path?: string) => linesOf(result, Boolean(past), path);
    const friends = told?.listed_in.filter((id) => id !== told.challenge).slice(-MOST_LISTS);
    const share = told?.challenge ? (
      <Sending
        key={told.challenge}
        id={told.challenge}
        made={told.listed_in.includes(told.challenge)}
        shared={{ name: told.name, replay: result.replay }}
        lines={lines}
      />
    ) : (
      <Share lines={lines()} />
    );
    return (
      <End
        result={result}
        others={told?.others ?? null}
        today={today}
        past={Boolean(past)}
        onBegin={begin}
        rivals={friends?.map((id) => <StandingsOf key={id} id={id} />)}
        share={share}
      />
    );
  }
  if (refusal) return <Refused refusal={refusal} onRetry={retry} />;
  if (stage === "playing") return <DesafioTable />;
  if (stage === "unbegun" && !free && today)
    return <Start day={past ?? today.day} past={Boolean(past)} onBegin={begin} />;
  return <Pending dayNeeded={!free && !today} />;
}
