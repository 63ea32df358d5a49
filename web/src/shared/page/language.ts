import { recoverFromLostChunk } from "../browser/reload";
import { askServer } from "../net/reach";
import { type Language, language } from "../storage/preferences";
import { loadCatalogue, t } from "../text";
import { notify } from "./notices/toast";

const ANSWER_MS = 8_000;

let failed = false;

/** Puts the page in the chosen language. If its words can't be fetched, says so, and tries again. */
export async function loadLanguage(): Promise<void> {
  try {
    await loadCatalogue(language.value);
  } catch {
    failed = true;
    notify(t().app.noEnglish);
    recoverFromLostChunk();
  }
}

export async function chooseLanguage(chosen: Language): Promise<void> {
  const again = chosen === language.value;
  language.value = chosen;
  if (!again) return;
  // A browser remembers a module that failed to load, for as long as the page lives.
  if (failed && chosen === "en" && (await askServer(ANSWER_MS))) location.reload();
  else await loadLanguage();
}
