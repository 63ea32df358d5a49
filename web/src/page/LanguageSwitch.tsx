import { language } from "../preferences";
import { t } from "../text";

/** Names the other language in its own words, so that whoever needs it can read it. */
export function LanguageSwitch() {
  const toEnglish = t().app.locale !== "en";
  const change = () => {
    language.value = toEnglish ? "en" : "pt";
  };
  return (
    <button type="button" class="button quiet" lang={toEnglish ? "en" : "pt-BR"} onClick={change}>
      {toEnglish ? "English" : "Português"}
    </button>
  );
}
