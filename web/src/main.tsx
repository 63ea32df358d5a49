import "./styles/tokens.css";
import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/forms.css";
import { render } from "preact";
import { App } from "./app/App";
import { wireStores } from "./app/wire";
import { keepFocus } from "./page/focus";
import { recoverFromLostChunk } from "./page/reload";
import { language } from "./preferences";
import { loadCatalogue } from "./text";

async function loadLanguage(): Promise<void> {
  await loadCatalogue(language.value).catch(recoverFromLostChunk);
}

async function start(root: HTMLElement): Promise<void> {
  document.documentElement.dataset.started = "";
  wireStores();
  await loadLanguage();
  language.subscribe(loadLanguage);
  root.replaceChildren();
  render(<App />, root);
  keepFocus(root);
}

const root = document.getElementById("app");
// rescue.js runs first, and has told a browser that is too old.
if (root && !("tooOld" in document.documentElement.dataset)) void start(root);
