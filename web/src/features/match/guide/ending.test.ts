import { expect, test } from "vitest";
import type { Presence } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { sample } from "../sample";
import { lessonEnding } from "./ending";

function ending(winner: number, trincas: number[], presence: Presence = "here") {
  const seats = sample().seats.map((seat, at) =>
    at === 0 ? { ...seat, trincas, occupant: { ...seat.occupant, presence } } : seat,
  );
  return lessonEnding(sample({ seats, verdict: { winners: [winner], decided_by: null } }));
}

test("the guided round's last words follow what happened in it", () => {
  const text = t().guide.ending;
  expect(ending(0, [1, 3])).toBe(text.byMote);
  expect(ending(0, [1, 10, 12])).toBe(text.byTrincas);
  expect(ending(1, [1])).toBe(text.lost("Zé"));
  expect(ending(0, [1, 3], "idle")).toBe(text.idle);
});
