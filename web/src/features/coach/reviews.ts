import type { Review } from "../../shared/protocol.gen";
import { type Answer, askReview, type RecordSource } from "../records/source";
import { keepResult } from "./history";

let held:
  | { readonly source: RecordSource; readonly bySeat: Map<number, Promise<Answer<Review>>> }
  | undefined;
let own: { readonly source: RecordSource; readonly seat: number; readonly match: string } | undefined;

/** This seat was the person's. Its review counts in their progress, whenever and wherever it comes in. */
export function claimReview(source: RecordSource, seat: number, match: string): void {
  own = { source, seat, match };
}

/** Asks once for each seat of the latest match: the final score and the viewer share the answer. */
export function reviewOf(source: RecordSource, seat: number): Promise<Answer<Review>> {
  if (held?.source !== source) held = { source, bySeat: new Map() };
  const { bySeat } = held;
  const match = own?.source === source && own.seat === seat && own.match;
  const review = bySeat.get(seat) ?? askReview(source, seat);
  bySeat.set(seat, review);
  void review.then((answer) => {
    if ("failure" in answer) return void bySeat.delete(seat);
    const { moves, chances, found } = answer.value;
    if (match && moves > 0) void keepResult({ match, at: Date.now(), chances, found });
  });
  return review;
}
