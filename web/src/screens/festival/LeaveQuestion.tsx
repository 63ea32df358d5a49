import { words } from "../../festival/words";
import { leave } from "../../net/connection";
import { t } from "../../text";
import { Question } from "./Question";

export function LeaveQuestion({ cost, onClose }: { readonly cost: string; readonly onClose: () => void }) {
  const { app, match } = t();
  const { title } = words().leaving;
  return (
    <Question
      title={title}
      text={cost}
      yes={app.leave}
      no={match.leaving.stay}
      onYes={leave}
      onClose={onClose}
    />
  );
}
