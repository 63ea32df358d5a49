import type { Code } from "../protocol.gen";
import { identity } from "./identity";

export type Reply<Value> = { readonly value: Value } | { readonly error: Code };

const TIMEOUT_MS = 15_000;

/** Calls a route under `/api`, as this person. */
export async function askApi<Value>(path: string, request: RequestInit): Promise<Reply<Value>> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`/api${path}`, { ...request, headers: identity(), signal: abort.signal });
    const content = await response.json();
    return response.ok ? { value: content } : { error: content.error ?? "unavailable" };
  } catch {
    return { error: "unavailable" };
  } finally {
    clearTimeout(timer);
  }
}
