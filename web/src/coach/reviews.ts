import type { Review } from "../protocol.gen";
import { type Answer, askReview, type Source } from "../records/source";

let held: { readonly source: Source; readonly bySeat: Map<number, Promise<Answer<Review>>> } | undefined;

/** Asks once for each seat of the latest match: the final score and the viewer share the answer. */
export function reviewOf(source: Source, seat: number): Promise<Answer<Review>> {
  if (held?.source !== source) held = { source, bySeat: new Map() };
  const { bySeat } = held;
  const review = bySeat.get(seat) ?? askReview(source, seat);
  bySeat.set(seat, review);
  void review.then((answer) => "failure" in answer && bySeat.delete(seat));
  return review;
}
