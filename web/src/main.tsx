import "./shared/styles/tokens.css";
import "./shared/styles/fonts.css";
import "./shared/styles/base.css";
import "./shared/styles/buttons.css";
import "./shared/styles/forms.css";
// Screens override these, so they come first whatever the order of the imports below.
import "./shared/cards/cards.css";
import "./shared/ui/clothesline.css";
import "./shared/ui/banner.css";
import "./shared/page/page.css";
import { render } from "preact";
import { App } from "./app/App";
import { wireStores } from "./app/wire";
import { OfflinePage } from "./screens/offline/OfflinePage";
import { surviveRewrittenText } from "./shared/browser/rewrittenText";
import { keepFocus } from "./shared/page/focus";
import { loadLanguage } from "./shared/page/language";
import { language } from "./shared/storage/preferences";

async function start(root: HTMLElement): Promise<void> {
  const marks = document.documentElement.dataset;
  marks.started = "";
  // The words come first, or a match's first frame could be announced in the wrong language.
  await loadLanguage();
  // The page that the service worker kept may be of an older release, so it never plays.
  const offline = "offline" in marks;
  if (!offline) wireStores();
  language.subscribe(loadLanguage);
  root.replaceChildren();
  render(offline ? <OfflinePage /> : <App />, root);
  keepFocus(root);
  surviveRewrittenText(root);
  // Plain http has no workers, and a private window may refuse one. The game plays without.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
}

const root = document.getElementById("app");
// rescue.js runs first, and has told a browser that is too old.
if (root && !("tooOld" in document.documentElement.dataset)) void start(root);
