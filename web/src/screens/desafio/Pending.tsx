import { askToday, todayUnknown } from "../../features/desafio/today";
import type { ExitReason } from "../../shared/net/session";
import { Page } from "../../shared/page/Page";
import { TroublePage } from "../../shared/page/TroublePage";
import { t } from "../../shared/text";

export function Pending({ dayNeeded = false }: { readonly dayNeeded?: boolean }) {
  if (dayNeeded && todayUnknown.value) return <Refused refusal="unavailable" onRetry={askToday} />;
  return (
    <Page class="pending">
      <h1>{t().app.loading}</h1>
    </Page>
  );
}

export function Refused({
  refusal,
  onRetry,
}: {
  readonly refusal: ExitReason;
  readonly onRetry: () => void;
}) {
  const { reasons } = t().trouble;
  return (
    <TroublePage
      text={reasons[refusal] ?? reasons.unavailable}
      onRetry={refusal === "outdated" ? () => location.reload() : onRetry}
    />
  );
}
