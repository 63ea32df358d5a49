// Hides an offensive name on this screen, and tells a person when the lobby has replaced theirs.
import { computed, effect, signal, untracked } from "@preact/signals";
import { room, send, subscribe } from "../../shared/net/connection";
import { hiddenNames } from "../../shared/net/people";
import { notify } from "../../shared/page/notices/toast";
import { t } from "../../shared/text";
import { withdrawMentions } from "../../shared/ui/announce";
import { someone } from "../people/everyone";

const MAX_HIDDEN = 50;

/** Whoever has left the room may still be named at the table. */
const atTable = signal<{ readonly match: string; readonly names: readonly string[] } | null>(null);

/** The other people here, as they are shown. */
export const otherNames = computed(() => {
  const here = room.value;
  if (!here) return [];
  const members = [...here.members, ...here.former].filter(({ id }) => id !== here.you);
  const seated = atTable.value?.match === here.match ? atTable.value.names : [];
  return [...new Set([...members.map(({ name }) => name), ...seated])].filter(Boolean);
});

export const isAlias = (shown: string): boolean => hiddenNames.value.some(([, alias]) => alias === shown);

/** Hides a name behind an alias or, given the alias, shows it again. */
export function toggleName(shown: string): void {
  const hidden = hiddenNames.value;
  const { alias } = t().table.names;
  let number = 1;
  while (isAlias(alias(number)) || otherNames.value.includes(alias(number))) number++;
  const next = hidden.find(([, alias]) => alias === shown)?.[0] ?? alias(number);
  const table = atTable.value;
  if (table) atTable.value = { ...table, names: table.names.map((name) => (name === shown ? next : name)) };
  hiddenNames.value = isAlias(shown)
    ? hidden.filter(([, alias]) => alias !== shown)
    : [...hidden, [shown, next] as const].slice(-MAX_HIDDEN);
}

function withdrawHiddenNames(): void {
  for (const [name] of hiddenNames.peek()) withdrawMentions(name);
}

export function followNames(): void {
  subscribe((frame) => {
    if (frame[0] !== "snapshot") return;
    withdrawHiddenNames();
    const { id, seats, you } = frame[2];
    const others = seats.filter(({ occupant }, seat) => !occupant.bot && seat !== you);
    atTable.value = { match: id, names: others.map(({ occupant }) => occupant.name) };
  });

  hiddenNames.subscribe(withdrawHiddenNames);
  // The match is held as it was shown, so it is asked for again.
  hiddenNames.subscribe(() => room.peek()?.match && send(["sync"]));

  const given = computed(() => {
    const here = room.value;
    return here?.renamed ? someone(here.you)?.name : undefined;
  });
  effect(() => {
    const name = given.value;
    // Away from the table, a banner says it.
    if (name && room.peek()?.match) untracked(() => notify(t().table.names.renamed(name)));
  });
}
