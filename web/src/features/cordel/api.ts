import { askApi, type Reply } from "../../shared/net/api";

/** Calls a route under `/api/cordel`. */
export const askCordel = <Value>(path: string, body?: unknown, method = "POST"): Promise<Reply<Value>> =>
  askApi(`/cordel${path}`, { method, body: JSON.stringify(body) });
