import { useState } from "preact/hooks";
import { NicknameField } from "../../../features/people/NicknameField";
import { refusalText } from "../../../shared/page/notices/refusal";
import type { ChallengeView, Code } from "../../../shared/protocol.gen";
import type { Challenge } from "./useChallenge";
import { challengeWords } from "./words";

interface Props {
  readonly challenge: Challenge;
  readonly view: ChallengeView;
  readonly label: string;
  readonly onJoined?: () => void;
}

/** The one way into a friend's list, so nobody is listed before they are told who will see them. */
export function JoinForm({ challenge, view, label, onJoined }: Props) {
  const text = challengeWords();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Code | null>(null);

  async function join(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refused = await challenge.join();
    const changed = refused === "room_full" || refused === "no_such_link";
    if (changed) await challenge.refresh();
    setBusy(false);
    setRefusal(changed ? null : refused);
    if (!refused) onJoined?.();
  }

  return (
    <form class="form challenge-form" onSubmit={join}>
      <NicknameField refused={false} />
      <p class="desafio-small">{text.whoSees(view.days_left)}</p>
      {refusal && (
        <p class="complaint" role="alert">
          {refusal === "too_many" ? text.tooMany : refusalText(refusal)}
        </p>
      )}
      <button type="submit" class="button primary big" aria-busy={busy}>
        {label}
      </button>
    </form>
  );
}
