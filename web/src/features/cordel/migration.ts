// Releases 1.0 and 1.1 kept the cordel in the browser. It stays there until the server has all of it.
import * as v from "valibot";
import { forget, readStored } from "../../shared/storage/preferences";
import {
  DesafioSchema,
  importEntries,
  MatchSchema,
  MemorySchema,
  RoadSchema,
  SungSchema,
} from "./collection";

/** A damaged entry costs only itself. */
function validEntries<Entry>(name: string, schema: v.GenericSchema<Entry>): Entry[] {
  const stored = readStored(name);
  const checked = (Array.isArray(stored) ? stored : []).map((entry) => v.safeParse(schema, entry));
  return checked.flatMap((result) => (result.success ? [result.output] : []));
}

export async function migrate(keys: readonly string[]): Promise<void> {
  const reply = await importEntries({
    matches: validEntries("matches", MatchSchema),
    memory: validEntries("memory", MemorySchema),
    desafios: validEntries("desafios", DesafioSchema),
    sung: validEntries("sung", SungSchema),
    road: v.parse(v.fallback(RoadSchema, 0), readStored("road")),
  });
  if ("value" in reply) keys.forEach(forget);
}
