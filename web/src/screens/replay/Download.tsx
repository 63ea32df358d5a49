import { useEffect, useMemo } from "preact/hooks";
import type { RecordSource } from "../../features/records/source";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";

export function Download({ source }: { readonly source: RecordSource }) {
  const stored = typeof source === "string";
  const href = useMemo(() => (stored ? `/api/records/${source}` : URL.createObjectURL(source)), [source]);
  useEffect(() => () => URL.revokeObjectURL(href), [href]);
  return (
    <a class="button quiet" href={href} download={stored ? "" : source.name} title={t().score.download}>
      <Icon name="download" /> <span class="viewer-label">{t().score.download}</span>
    </a>
  );
}
