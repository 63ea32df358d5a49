import type { Code } from "../protocol.gen";
import { identity } from "./identity";
import { abortAfter } from "./timeout";

export type Reply<Value> = { readonly value: Value } | { readonly error: Code };

const TIMEOUT_MS = 15_000;

/** Calls a route under `/api`, as this person. */
export async function askApi<Value>(path: string, request: RequestInit): Promise<Reply<Value>> {
  try {
    const response = await fetch(`/api${path}`, {
      ...request,
      headers: identity(),
      signal: abortAfter(TIMEOUT_MS),
    });
    const content = await response.json();
    return response.ok ? { value: content } : { error: content.error ?? "unavailable" };
  } catch {
    return { error: "unavailable" };
  }
}
