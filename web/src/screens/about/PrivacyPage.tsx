import { useState } from "preact/hooks";
import { eraseEverywhere } from "../../features/cordel/erase";
import { suggestAnother } from "../../features/people/nickname";
import { LAMP } from "../../shared/cards/pictures";
import { keptMs, keptText } from "../../shared/page/site";
import { CHALLENGE_DAYS } from "../../shared/protocol.gen";
import { language } from "../../shared/storage/preferences";
import { loadCatalogue, t } from "../../shared/text";
import { AskingButton } from "../../shared/ui/Question";
import { Article, Section } from "./Article";
import { Contact } from "./Contact";
import { words } from "./words";

function Erase() {
  const text = words().erase;
  const [outcome, setOutcome] = useState<"erasing" | "done" | "failed" | "unreachable" | null>(null);
  async function erase() {
    const reading = language.value;
    setOutcome("erasing");
    const ended = await eraseEverywhere().catch(() => "failed" as const);
    if (ended !== "unreachable") suggestAnother();
    await loadCatalogue(reading);
    setOutcome(ended);
  }
  return (
    <>
      <AskingButton class="button yellow" asks={text.asks} onYes={erase}>
        {text.button}
      </AskingButton>
      <p role="status">{outcome && <b>{outcome === "erasing" ? t().app.loading : text[outcome]}</b>}</p>
    </>
  );
}

export function PrivacyPage() {
  const { app } = t();
  const text = words().privacy;
  return (
    <Article title={app.privacy} lead={text.lead} picture={LAMP}>
      <Section {...text.browser} />
      <Section {...text.cordel(keptText("cordel"), keptText("link"))} />
      <Erase />
      <Section {...text.rooms(keptText("room"), keptText("festival"))} />
      <Section {...text.results(keptText("cordel"))} />
      <Section {...text.replays(keptText("replay"))} />
      <Section {...text.challenges(CHALLENGE_DAYS)} />
      <Section {...text.address(keptText("address"), keptText("cordel"))} />
      {keptMs("backup") > 0 && <Section {...text.backups(keptText("backup"))} />}
      <Section {...text.logs} />
      <Contact />
    </Article>
  );
}
