import { askToday, todayUnknown } from "../../features/desafio/today";
import type { ExitReason } from "../../shared/net/session";
import { refusalText } from "../../shared/page/notices/refusal";
import { LoadingPage } from "../../shared/page/Page";
import { TroublePage } from "../../shared/page/TroublePage";

export function Pending({ dayNeeded = false }: { readonly dayNeeded?: boolean }) {
  if (dayNeeded && todayUnknown.value) return <Refused refusal="unavailable" onRetry={askToday} />;
  return <LoadingPage />;
}

export function Refused({
  refusal,
  onRetry,
}: {
  readonly refusal: ExitReason;
  readonly onRetry: () => void;
}) {
  return (
    <TroublePage
      text={refusalText(refusal)}
      onRetry={refusal === "outdated" ? () => location.reload() : onRetry}
    />
  );
}
