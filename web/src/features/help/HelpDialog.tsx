import type { ComponentChildren } from "preact";
import { LanguageSwitch } from "../../shared/page/LanguageSwitch";
import { titleAlert } from "../../shared/page/title";
import { t } from "../../shared/text";
import { Dialog } from "../../shared/ui/Dialog";
import { Rules } from "./Rules";
import { RulesInPictures } from "./RulesInPictures";

/** The short version comes first, for a reader whose clock is running, and the table can call them back. */
export function HelpDialog({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const call = titleAlert.value && (
    <button type="button" class="button primary" onClick={onClose}>
      {titleAlert.value} {t().help.backToTable}
    </button>
  );
  return (
    <Dialog title={t().app.howToPlay} onClose={onClose} tool={<LanguageSwitch />} foot={call} wide>
      <RulesInPictures heading="h3" />
      {children}
      <Rules heading="h3" />
    </Dialog>
  );
}
