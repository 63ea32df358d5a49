import { keptMs } from "../../shared/page/site";

/** Whether the server's time for keeping something made at `at` is up. False if the page wasn't told that time. */
export const hasExpired = (at: number, what: "replay" | "cordel" = "replay"): boolean =>
  Date.now() - at > (keptMs(what) || Infinity);
