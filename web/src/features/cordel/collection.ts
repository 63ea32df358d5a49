// A cordel's entries as a file or an earlier release's storage has them, and how they reach the server.
import * as v from "valibot";
import type { Reply } from "../../shared/net/api";
import { ownSecret } from "../../shared/net/identity";
import { MAX_SEATS, ROAD_STOPS } from "../../shared/protocol.gen";
import { isDay } from "../desafio/day";
import { askCordel } from "./api";

/** So many of the longest entries fit in one request. */
const ENTRIES_AT_ONCE = 500;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Replay = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
const Time = between(0, 2 ** 48);
const Count = between(0, Number.MAX_SAFE_INTEGER);

export const MatchSchema = v.object({
  replay: Replay,
  at: Time,
  kind: v.picklist(["classico", "rapido", "guided", "road", "festival"]),
  seat: between(0, MAX_SEATS - 1),
  place: v.nullable(between(1, MAX_SEATS)),
  mote: v.nullable(between(1, 12)),
  stand_in: v.optional(v.boolean()),
});
export const MemorySchema = v.pipe(
  v.object({ match: v.pipe(v.string(), v.maxLength(64)), at: Time, chances: Count, found: Count }),
  v.check(({ chances, found }) => found <= chances),
);
export const DesafioSchema = v.object({
  day: v.pipe(v.string(), v.check<string>(isDay)),
  failures: between(0, 99),
  trincas: between(0, 99),
  par: between(0, 99),
  replay: Replay,
  turns: v.pipe(v.string(), v.regex(/^[xo]{1,99}$/)),
});
const FestivalSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  at: Time,
  code: v.pipe(v.string(), v.regex(/^[A-Z]{5}$/)),
  players: between(0, 999),
  place: v.nullable(between(1, 999)),
  organised: v.boolean(),
});
const StanzaIds = v.array(v.pipe(v.string(), v.maxLength(64)));
export const SungSchema = v.tuple([v.pipe(v.string(), v.maxLength(64)), v.pipe(StanzaIds, v.maxLength(3))]);
export const RoadSchema = between(0, ROAD_STOPS);

export const CollectionSchema = v.object({
  matches: v.array(MatchSchema),
  memory: v.array(MemorySchema),
  desafios: v.array(DesafioSchema),
  road: RoadSchema,
  late_desafios: v.optional(v.array(DesafioSchema)),
  stanzas: v.optional(StanzaIds),
  festivals: v.optional(v.array(FestivalSchema)),
  sung: v.optional(v.array(SungSchema)),
});
export type Collection = v.InferOutput<typeof CollectionSchema>;

/** Says whether any of it was new. One that stops halfway can simply be sent again. */
export async function importEntries({ road, ...lists }: Collection): Promise<Reply<boolean>> {
  const parts: object[] = road > 0 ? [{ road }] : [];
  for (const [name, list = []] of Object.entries(lists)) {
    for (let at = 0; at < list.length; at += ENTRIES_AT_ONCE)
      parts.push({ [name]: list.slice(at, at + ENTRIES_AT_ONCE) });
  }
  let changed = false;
  for (const part of parts) {
    ownSecret();
    const reply = await askCordel<{ changed: boolean }>("/entries", part);
    if ("error" in reply) return reply;
    changed ||= reply.value.changed;
  }
  return { value: changed };
}
