import { signal } from "@preact/signals";
import { room, subscribe } from "../../shared/net/connection";
import type { Phrase } from "../../shared/protocol.gen";
import { reactionsMuted } from "../../shared/storage/preferences";
import { t } from "../../shared/text";
import { announce } from "../../shared/ui/announce";

const SHOWN_MS = 3500;

interface Reaction {
  readonly member: number;
  readonly name: string;
  readonly phrase: Phrase;
}

/** What is being said just now: the latest phrase of each member. */
export const reactions = signal<readonly Reaction[]>([]);

export function followReactions(): void {
  subscribe((frame) => {
    if (frame[0] !== "reacted" || reactionsMuted.value) return;
    const [, member, phrase] = frame;
    const name = room.value?.members.find(({ id }) => id === member)?.name || t().match.reactions.audience;
    const reaction = { member, name, phrase };
    reactions.value = [...reactions.value.filter((other) => other.member !== member), reaction];
    announce(`${name}: ${t().app.phrases[phrase]}`);
    setTimeout(() => {
      reactions.value = reactions.value.filter((other) => other !== reaction);
    }, SHOWN_MS);
  });

  reactionsMuted.subscribe(() => {
    reactions.value = [];
  });
}
