import { useState } from "preact/hooks";
import { challengePath } from "../../../features/cordel/tries";
import { NicknameField } from "../../../features/people/NicknameField";
import { suggestion, takeNickname, typedNickname } from "../../../features/people/nickname";
import { notify } from "../../../shared/page/notices/toast";
import { CHALLENGE_DAYS, type Code, type SharedTry } from "../../../shared/protocol.gen";
import { Share } from "../Share";
import { Standings } from "./Standings";
import { useChallenge } from "./useChallenge";
import { challengeWords } from "./words";

interface Props {
  readonly id: string;
  /** The challenge already exists. */
  readonly made: boolean;
  readonly shared: SharedTry;
  /** The text to share. Without a path, it has the plain link. */
  readonly lines: (path?: string) => string;
}

/** A day's result is stored a moment after the page shows it. */
const RETRY_MS = [300, 1000];
const TEMPORARY: readonly Code[] = ["not_now", "unavailable", "too_fast", "server_full"];

/** Shares one's own try. Nothing is stored until a tap, which copies the link and makes its challenge. */
export function Sending({ id, made, shared, lines }: Props) {
  const text = challengeWords();
  const [sent, setSent] = useState(false);
  const [plain, setPlain] = useState(false);
  const [naming, setNaming] = useState(!made && typedNickname.peek() === suggestion.peek());
  const { view, join } = useChallenge(id, made || sent ? "yes" : "no");
  const listedAs = view?.listed_as;

  async function make(): Promise<boolean> {
    if (listedAs && !naming) return true;
    let refusal = await join(shared);
    for (const ms of RETRY_MS) {
      if (refusal !== "not_now") break;
      await new Promise((resolve) => setTimeout(resolve, ms));
      refusal = await join(shared);
    }
    if (refusal) {
      const temporary = Boolean(listedAs) || TEMPORARY.includes(refusal);
      setPlain(!temporary);
      notify(temporary ? text.notMade : text.plainLink);
      return false;
    }
    setSent(true);
    setNaming(false);
    return true;
  }

  function keepName(event: Event) {
    event.preventDefault();
    takeNickname();
    if (listedAs) void make();
    else setNaming(false);
  }

  if (plain) return <Share lines={lines()} />;
  const name = (!naming && listedAs) || typedNickname.value.trim() || suggestion.value;
  return (
    <>
      <form class="form challenge-form" onSubmit={keepName}>
        {naming && <NicknameField refused={false} />}
        <p class="desafio-small">
          {text.senderNote(name, view?.days_left ?? CHALLENGE_DAYS)}{" "}
          {(!naming || listedAs) && (
            <button
              type="button"
              class="challenge-rename"
              onClick={naming ? keepName : () => setNaming(true)}
            >
              {naming ? text.save : text.rename}
            </button>
          )}
        </p>
      </form>
      <Share lines={lines(challengePath(id))} onShare={make} />
      <Standings challenge={id} view={view} />
    </>
  );
}
