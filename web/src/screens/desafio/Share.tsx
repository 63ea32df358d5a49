import { useState } from "preact/hooks";
import { words } from "../../features/desafio/words";
import { copy } from "../../shared/browser/clipboard";
import { notify } from "../../shared/page/notices/toast";
import { Icon } from "../../shared/ui/Icon";

interface Props {
  readonly lines: string;
  /** Makes the link work, and says whether it does. Safari copies only within the tap, so nothing waits for it. */
  readonly onShare?: () => Promise<boolean>;
}

export function Share({ lines, onShare }: Props) {
  const text = words().end;
  const [refused, setRefused] = useState(false);
  async function copyLines() {
    const [copied, works = true] = await Promise.all([copy(lines), onShare?.()]);
    setRefused(!copied);
    if (works) notify(copied ? text.copied : text.notCopied);
  }
  return (
    <>
      <div class="desafio-buttons">
        <button type="button" class="button primary" onClick={copyLines}>
          {text.copy}
        </button>
        <a
          class="button green"
          href={`https://wa.me/?text=${encodeURIComponent(lines)}`}
          target="_blank"
          rel="noopener noreferrer"
          onClick={onShare}
        >
          <Icon name="share" /> {text.whatsapp}
        </a>
      </div>
      {refused && <p class="verse desafio-lines">{lines}</p>}
    </>
  );
}
