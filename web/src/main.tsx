import "./styles/tokens.css";
import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/forms.css";
import { render } from "preact";
import { App } from "./app/App";
import { wireStores } from "./app/wire";
import { keepFocus } from "./page/focus";
import { loadLanguage } from "./page/language";
import { surviveRewrittenText } from "./page/rewrittenText";
import { language } from "./preferences";
import { OfflinePage } from "./screens/offline/OfflinePage";

async function start(root: HTMLElement): Promise<void> {
  const marks = document.documentElement.dataset;
  marks.started = "";
  // The page that the service worker kept may be of an older release, so it never plays.
  const offline = "offline" in marks;
  if (!offline) wireStores();
  await loadLanguage();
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
