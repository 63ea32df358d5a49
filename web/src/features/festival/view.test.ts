import { expect, test } from "vitest";
import type { StandingView } from "../../shared/protocol.gen";
import { headlineOf, podiumOf } from "./view";

const placed = (...places: (number | null)[]) => ({
  standings: places.map((place, id) => ({ id, name: "ABCDEFGHIJKL"[id], place }) as StandingView),
});

const steps = (...places: (number | null)[]) =>
  podiumOf(placed(...places)).map(({ place, people, more }) => [place, people.length, more]);

test("the podium has the first three places, and a shared one leaves the next step empty", () => {
  expect(steps(1, 2, 3, 4, null)).toEqual([
    [1, 1, 0],
    [2, 1, 0],
    [3, 1, 0],
  ]);
  expect(steps(1, 1, 3, 3, 5)).toEqual([
    [1, 2, 0],
    [3, 2, 0],
  ]);
});

test("a crowded step counts those whom it has no room for", () => {
  expect(steps(...Array(11).fill(1))).toEqual([[1, 8, 3]]);
  expect(steps(1, 2, 2, 2, 2, 2)).toEqual([
    [1, 1, 0],
    [2, 3, 2],
  ]);
});

test.each([
  [[1, 2], "A venceu o festival!"],
  [[1, 1, 3], "A e B dividem o título!"],
  [[1, 1, 1], "3 pessoas dividem o título!"],
  [[null], "Ninguém pontuou: o festival ficou sem campeão."],
])("places %j are announced as %s", (places, headline) => {
  expect(headlineOf(placed(...places))).toBe(headline);
});
