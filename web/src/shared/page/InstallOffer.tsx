import { signal } from "@preact/signals";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { notify } from "./notices/toast";

const offer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

/** Holds back the browser's own offer, which would come before anyone has played. */
export function holdInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.value = event as typeof offer.value;
  });
}

/** Nothing, where the game is installed or can't be. An iPhone has no prompt, and is told the way. */
export function InstallOffer() {
  const byHand = "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
  if (!offer.value && !byHand) return null;
  function install() {
    if (offer.value) void offer.value.prompt();
    else notify(t().app.installByHand);
    offer.value = null;
  }
  return (
    <button type="button" class="button quiet" onClick={install}>
      <Icon name="download" /> {t().app.install}
    </button>
  );
}
