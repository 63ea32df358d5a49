// Where a finished match or festival comes from, and what the server can be asked about it.
import { identity } from "../../shared/net/identity";
import { abortAfter } from "../../shared/net/timeout";
import type { FestivalResults, RecordFault, Review, Timeline } from "../../shared/protocol.gen";
import { t } from "../../shared/text";

/** A stored match's unguessable id, or a downloaded record. */
export type RecordSource = string | File;

export type Failure =
  { readonly kind: "gone" | "sealed" | "unavailable" | "offline" | "unreadable" | "too_big" } | RecordFault;

export type Answer<Value> = { readonly value: Value } | { readonly failure: Failure };

const RETRY_MS = [400, 1200];
const TIMEOUT_MS = 20_000;
/** Far above what the server takes. It only spares a phone from sending a film that was picked by mistake. */
const MAX_SENT_BYTES = 2 ** 20;

/** The id of a day's Desafio is longer. Until the day is over it opens only to its player. */
const PLAIN_ID_LENGTH = 36;

const headersFor = (id: string): HeadersInit => (id.length > PLAIN_ID_LENGTH ? identity() : {});

export const askTimeline = (source: RecordSource): Promise<Answer<Timeline>> => askReplay(source, "");

export const askReview = (source: RecordSource, seat: number): Promise<Answer<Review>> =>
  askReplay(source, `/reviews/${seat}`);

export const askResults = (id: string): Promise<Answer<FestivalResults>> =>
  ask(`/api/results/${encodeURIComponent(id)}`, {});

/** For a record that a plain link can't open. Null if it couldn't be had. */
export async function fetchRecord(id: string): Promise<File | null> {
  try {
    const response = await fetch(`/api/records/${id}`, {
      headers: headersFor(id),
      signal: abortAfter(TIMEOUT_MS),
    });
    return response.ok ? new File([await response.blob()], `peleja-${id.slice(0, 12)}.json`) : null;
  } catch {
    return null;
  }
}

/** A copy in memory, which can be sent again after the file itself has moved or changed. */
export async function copyToMemory(file: File): Promise<Answer<File>> {
  if (file.size > MAX_SENT_BYTES) return { failure: { kind: "too_big" } };
  try {
    return { value: new File([await file.arrayBuffer()], file.name, { type: "application/json" }) };
  } catch {
    return { failure: { kind: "unreadable" } };
  }
}

function askReplay<Value>(source: RecordSource, what: string): Promise<Answer<Value>> {
  return typeof source === "string"
    ? ask(`/api/replays/${encodeURIComponent(source)}${what}`, { headers: headersFor(source) })
    : ask(`/api/replays${what}`, { method: "POST", body: source });
}

async function ask<Value>(path: string, request: RequestInit): Promise<Answer<Value>> {
  let answer = await askOnce<Value>(path, request);
  for (const ms of RETRY_MS) {
    if (!("failure" in answer && answer.failure.kind === "unavailable")) break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    answer = await askOnce(path, request);
  }
  return answer;
}

async function askOnce<Value>(path: string, request: RequestInit): Promise<Answer<Value>> {
  try {
    const response = await fetch(path, { ...request, signal: abortAfter(TIMEOUT_MS) });
    if (response.ok) return { value: (await response.json()) as Value };
    if (response.status === 422) return { failure: (await response.json()) as RecordFault };
    if (response.status === 403) return { failure: { kind: "sealed" } };
    if (response.status === 413) return { failure: { kind: "too_big" } };
    return { failure: { kind: response.status === 404 ? "gone" : "unavailable" } };
  } catch {
    return { failure: { kind: "offline" } };
  }
}

/** For a failure that has nothing to do with what was asked for. */
export const outageText = ({ kind }: Failure): string =>
  kind === "offline" ? t().trouble.offline : t().trouble.reasons.unavailable;
