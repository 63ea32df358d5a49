import { asShown } from "../../shared/net/people";
import { abortAfter } from "../../shared/net/timeout";
import type { RoomStatus } from "../../shared/protocol.gen";

const TIMEOUT_MS = 15_000;

/** What anyone with the code may know of a room; null if the server can't say now. */
export async function peekRoom(code: string, withinMs = TIMEOUT_MS): Promise<RoomStatus | "gone" | null> {
  try {
    const response = await fetch(`/api/rooms/${encodeURIComponent(code)}`, { signal: abortAfter(withinMs) });
    if (response.status === 404) return "gone";
    return response.ok ? asShown((await response.json()) as RoomStatus) : null;
  } catch {
    return null;
  }
}
