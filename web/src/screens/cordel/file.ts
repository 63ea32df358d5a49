// Meu cordel as a file.
import * as v from "valibot";
import { type Collection, CollectionSchema } from "../../features/cordel/collection";
import type { CordelView } from "../../shared/protocol.gen";

const FAMILY = "peleja-cordel/";
const FORMAT = `${FAMILY}1`;
/** Over twice the fullest collection. */
export const MAX_FILE_BYTES = 2 ** 21;

type Fault = "too_big" | "unreadable" | "not_a_cordel" | "a_record" | "newer" | "damaged";
type Reading = { readonly collection: Collection } | { readonly fault: Fault };

type Saved = Pick<CordelView, Exclude<keyof Collection, "sung">>;

export function fileText({
  matches,
  memory,
  desafios,
  road,
  late_desafios,
  stanzas,
  festivals,
}: Saved): string {
  const plain = matches.map(({ stand_in, ...match }) => (stand_in ? { ...match, stand_in } : match));
  return JSON.stringify({
    format: FORMAT,
    matches: plain,
    memory,
    desafios,
    road,
    late_desafios,
    stanzas,
    festivals,
  });
}

/** A file is taken whole or not at all. */
export async function readFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_FILE_BYTES) return { fault: "too_big" };
  const text = await file.text().catch(() => null);
  if (text === null) return { fault: "unreadable" };
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    return { fault: text.includes(FAMILY) ? "damaged" : "not_a_cordel" };
  }
  const format = v.is(v.object({ format: v.string() }), content) ? content.format : "";
  if (format.startsWith("peleja/")) return { fault: "a_record" };
  if (format !== FORMAT) return { fault: format.startsWith(FAMILY) ? "newer" : "not_a_cordel" };
  const checked = v.safeParse(CollectionSchema, content, { abortEarly: true });
  return checked.success ? { collection: checked.output } : { fault: "damaged" };
}
