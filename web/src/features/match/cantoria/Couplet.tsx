import { signal } from "@preact/signals";
import { Portrait } from "../../../shared/cards/Portrait";
import type { Event, MatchView, Occupant } from "../../../shared/protocol.gen";
import { reactionsMuted } from "../../../shared/storage/preferences";
import { t } from "../../../shared/text";
import { remarkOn } from "./remark";
import type { Verse } from "./sextilhas";

const SHOWN_MS = 4500;

const said = signal<(Verse & { readonly speaker: Occupant }) | null>(null);
let answeredRound = "";

/** Lets a bot answer the event with a couplet, at most once a round. */
export async function answerInVerse(event: Event, view: MatchView): Promise<void> {
  const round = `${view.id} ${view.round}`;
  const remark = remarkOn(event, view, Math.random());
  if (!remark || round === answeredRound || reactionsMuted.value || view.guided) return;
  answeredRound = round;
  const [seat, topic] = remark;
  // Without a network the bot says nothing, and the connection's own notice says why.
  const couplets = (await import("./couplets.json").catch(() => undefined))?.default[topic];
  const couplet = couplets?.[view.position % couplets.length];
  const speaker = view.seats[seat]?.occupant;
  if (!couplet || !speaker) return;
  said.value = { ...couplet, speaker };
  setTimeout(() => {
    said.value = null;
  }, SHOWN_MS);
}

/** A slip of paper in the top bar, so that it hides none of the table. */
export function Couplet() {
  if (!said.value || reactionsMuted.value) return null;
  const { speaker, lines, english } = said.value;
  const translated = t().app.locale === "en";
  return (
    <div class="bar-slip couplet" data-wide={translated}>
      <Portrait portrait={speaker.portrait} bot />
      <b>{speaker.name}</b>
      {translated ? (
        <p>
          <span lang="pt-BR">{lines.join(" ")}</span>
          <br />
          {english}
        </p>
      ) : (
        <p class="verse">{lines.join("\n")}</p>
      )}
    </div>
  );
}
