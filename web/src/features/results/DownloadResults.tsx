import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { words } from "./words";

export function DownloadResults({ id }: { readonly id: string }) {
  return (
    <a class="button green" href={`/api/results/${id}/csv?lang=${t().app.locale}`} download>
      <Icon name="download" /> {words().download}
    </a>
  );
}
