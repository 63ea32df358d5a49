import { expect, test } from "vitest";
import type { Event, Occupant, Reveal } from "../../../shared/protocol.gen";
import COUPLETS from "./couplets.json";
import { type PublicTable, remarkOn } from "./remark";

/** `seats` has a letter for each: a person or a bot. */
function table(seats: string, turn: number, trincas: number[], cards = 3): PublicTable {
  return {
    turn,
    showing: Array<Reveal>(cards).fill([turn, "v0", 7, "goes_on"]),
    seats: [...seats].map((who) => ({
      occupant: { bot: who === "b" ? "medio" : null } as Occupant,
      trincas,
    })),
  };
}

const TRINCA: Event = ["trinca", 0, 7, 1];

test.each<[string, Event, PublicTable, unknown]>([
  ["a bot boasts of its second trinca", TRINCA, table("bpb", 0, [1]), [0, "my_second_trinca"]],
  ["the next bot answers a person's", TRINCA, table("ppb", 0, [1]), [2, "their_second_trinca"]],
  ["a bot laughs at its slip", ["miss"], table("pbb", 2, []), [2, "my_slip"]],
  ["a bot consoles a person", ["miss"], table("bbp", 2, []), [0, "their_slip"]],
  ["a first trinca is no big moment", TRINCA, table("bpb", 0, []), undefined],
  ["nor is a miss on the second card", ["miss"], table("bpb", 0, [], 2), undefined],
  ["nobody hopes for a third after a mote has won", ["trinca", 0, 7, 2], table("bpb", 0, [1]), undefined],
  ["people get no verses put in their mouths", TRINCA, table("ppp", 0, [1]), undefined],
  ["a dead mote is its owner's secret", ["mote_died", 1], table("bpb", 0, [1]), undefined],
])("%s", (_, event, before, remark) => {
  expect(remarkOn(event, before, 0)).toEqual(remark);
  expect(remarkOn(event, before, 0.7)).toBeUndefined();
});

test("every topic has couplets", () => {
  expect(
    Object.values(COUPLETS)
      .flat()
      .every(({ lines }) => lines.length === 2),
  ).toBe(true);
});
