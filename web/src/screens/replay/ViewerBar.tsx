import { challengePath } from "../../features/cordel/tries";
import type { Origin } from "../../features/records/origin";
import type { RecordSource } from "../../features/records/source";
import { copy } from "../../shared/browser/clipboard";
import { room } from "../../shared/net/connection";
import { LanguageSwitch } from "../../shared/page/LanguageSwitch";
import { notify } from "../../shared/page/notices/toast";
import { addressOf } from "../../shared/page/route";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import type { ReplayParts } from "./variants/parts";
import { words } from "./words";

interface Props {
  readonly source: RecordSource;
  /** The link to the moment on screen. A file has none. */
  readonly path: string | null;
  readonly title: string;
  readonly origin: Origin | undefined;
  readonly parts: ReplayParts;
  readonly onCoach: () => void;
  readonly onClose: (() => void) | undefined;
}

export function ViewerBar({ source, path, title, origin, parts, onCoach, onClose }: Props) {
  const text = words();
  const copyLink = async () => notify((await copy(location.origin + path)) ? text.copied : text.notCopied);
  const [backPath, backLabel] = room.value
    ? [addressOf(room.value), text.backToRoom]
    : origin
      ? [challengePath(origin.challenge), text.backToList]
      : ["/", t().app.home];
  return (
    <div class="bar viewer-bar">
      {onClose ? (
        <button type="button" class="button quiet" onClick={onClose}>
          <Icon name="cross" /> <span class="viewer-label">{text.openAnother}</span>
        </button>
      ) : (
        <a class="button quiet" href={backPath}>
          <Icon name="leave" /> <span class="viewer-label">{backLabel}</span>
        </a>
      )}
      <p class="bar-round">{title}</p>
      <parts.CoachButton onClick={onCoach} />
      {path && (
        <button
          type="button"
          class="button quiet"
          aria-label={text.copy}
          title={text.copy}
          onClick={copyLink}
        >
          <Icon name="copy" /> <span class="viewer-label">{text.copyShort}</span>
        </button>
      )}
      <parts.Download source={source} />
      <LanguageSwitch />
    </div>
  );
}
