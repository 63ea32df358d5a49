import { expect, test } from "vitest";
import { portraitOf } from "../../shared/cards/pictures";
import { STOPS } from "../../shared/road.gen";

test("each cantador has a portrait that no other, and no person, wears", () => {
  const portraits = new Map(STOPS.flatMap(({ rivals }) => rivals.map((bot) => [bot.name, bot.portrait])));
  const drawn = [...portraits.values()].flatMap((at) => [portraitOf(at, true), portraitOf(at, false)]);
  expect(new Set(drawn.filter(Boolean)).size).toBe(2 * portraits.size);
});
