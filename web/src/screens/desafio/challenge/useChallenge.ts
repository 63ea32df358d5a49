// One challenge, as the server last told it. It is asked again while it is on screen, since friends keep answering.
import { useEffect, useRef, useState } from "preact/hooks";
import { takeNickname } from "../../../features/people/nickname";
import { askApi, type Reply } from "../../../shared/net/api";
import { ownSecret, recovering, secret } from "../../../shared/net/identity";
import { notify } from "../../../shared/page/notices/toast";
import type { ChallengeView, Code, Joining, SharedTry } from "../../../shared/protocol.gen";
import { challengeWords } from "./words";

export interface Challenge {
  readonly id: string;
  readonly view: ChallengeView | null;
  /** Why the latest question got no view. */
  readonly error: Code | null;
  readonly refresh: () => Promise<void>;
  /** Lists the person under the nickname in the field, or renames them. Gives the refusal, if any. */
  readonly join: (shared?: SharedTry) => Promise<Code | null>;
}

/** "ended" is for a person who has finished their try, whose score reaches the list a moment later. */
type Polling = "no" | "yes" | "ended";

const RECHECK_MS = 20_000;
const SOONEST_MS = 200;

const awaitsScore = (view: ChallengeView | null) =>
  view?.listed_as && !view.from_file && !view.standings.some(({ you, failures }) => you && failures !== null);

export function useChallenge(id: string, polling: Polling): Challenge {
  const [told, setTold] = useState<Pick<Challenge, "view" | "error">>({ view: null, error: null });
  const turns = useRef({ asked: 0, heard: 0, hurried: 0 });

  async function ask(request: RequestInit): Promise<Reply<ChallengeView>> {
    const turn = ++turns.current.asked;
    const reply = await askApi<ChallengeView>(`/challenges/${id}`, request);
    if (turn > turns.current.heard && ("value" in reply || !request.body)) {
      turns.current.heard = turn;
      setTold(({ view }) =>
        "value" in reply
          ? { view: reply.value, error: null }
          : { view: reply.error === "no_such_link" ? null : view, error: reply.error },
      );
    }
    return reply;
  }
  const refresh = async () => void (await ask({}));

  async function join(shared?: SharedTry) {
    ownSecret();
    const joining: Joining = { nickname: takeNickname(), shared: shared ?? null };
    // The tap may also open WhatsApp, which suspends the page.
    const reply = await ask({ method: "PUT", body: JSON.stringify(joining), keepalive: true });
    if ("error" in reply) return reply.error;
    const name = reply.value.listed_as;
    if (name && name !== joining.nickname) notify(challengeWords().listedAs(name));
    return null;
  }

  const active = polling !== "no" && !recovering.value;
  useEffect(() => void (active && refresh()), [active, secret.value]);
  useEffect(() => {
    if (!active || told.error === "no_such_link") return;
    const hurry = told.error || (polling === "ended" && awaitsScore(told.view));
    if (!hurry) turns.current.hurried = 0;
    const wait = hurry ? Math.min(SOONEST_MS * 2 ** turns.current.hurried++, RECHECK_MS) : RECHECK_MS;
    const check = () => document.hidden || refresh();
    const timer = setTimeout(check, wait);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [active, polling, told]);

  return { id, ...told, refresh, join };
}
