// The two buttons that begin an etapa. Each asks first if it would begin without someone.
import { words } from "../../features/festival/words";
import { command } from "../../features/room/command";
import { type FestivalView, MIN_SEATS } from "../../shared/protocol.gen";
import { listOf } from "../../shared/text/format";
import { AskingButton, type QuestionText } from "../../shared/ui/Question";
import type { FestivalProps } from "./props";

const MOST_NAMED = 4;

const start = () => command(["start"]);

function aboutTheAbsent({ standings }: FestivalView): QuestionText | null {
  const names = standings.filter(({ plays, gone }) => plays && gone).map(({ name }) => name);
  if (names.length === 0) return null;
  return words().start.without(names.length > MOST_NAMED ? null : listOf(names), names.length);
}

export function StartFestival({ view, room }: FestivalProps) {
  const text = words().start;
  const players = view.standings.filter(({ plays, gone }) => plays && !gone).length;
  if (players === 0 || !room.may.includes("start")) {
    return (
      <button type="button" class="button primary big explained" aria-disabled>
        {text.label} <small>{text.nobody}</small>
      </button>
    );
  }
  return (
    <AskingButton class="button primary big explained" asks={aboutTheAbsent(view)} onYes={start}>
      {text.label} <small>{players < MIN_SEATS ? text.withBots : text.company(players)}</small>
    </AskingButton>
  );
}

export function SkipPause({ view }: Pick<FestivalProps, "view">) {
  return (
    <AskingButton class="button primary" asks={aboutTheAbsent(view)} onYes={start}>
      {words().clock.skip}
    </AskingButton>
  );
}
