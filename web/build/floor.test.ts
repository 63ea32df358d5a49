import { ESLint } from "eslint";
import stylelint from "stylelint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function scriptFaults(code: string, filePath = "src/sample.ts") {
  const [result] = await eslint.lintText(code, { filePath });
  return result?.messages.map(({ line }) => line);
}

test("the linter refuses each script that the oldest browsers can't run, and no other", async () => {
  const lines = [
    "[1].slice(-1).map((place) => place.at as number);",
    "view.scores?.at(-1);",
    "cards.findLast(Boolean);",
    "cards.toSorted();",
    "structuredClone(view);",
    "crypto.randomUUID();",
    "new Intl.Segmenter();",
    "AbortSignal.timeout(1);",
    "addEventListener('click', act, { signal });",
    "/(?<=a)b/.test(name);",
  ];
  expect(new Set(await scriptFaults(lines.join("\n")))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9, 10]));
  expect(await scriptFaults("const modern = () => 1;", "public/sample.js")).toEqual([1]);
}, 60_000);

test("the linter refuses each style that they lack, and no other", async () => {
  const lines = [
    "a { inset: 0; }",
    "a:has(b) { top: 0; }",
    "a { height: 100dvh; }",
    "a { translate: 1px; }",
    "a { overflow: clip; }",
    "a { color: color-mix(in srgb, red, blue); }",
  ];
  const { results } = await stylelint.lint({ code: lines.join("\n"), codeFilename: "src/sample.css" });
  expect(new Set(results[0]?.warnings.map(({ line }) => line))).toEqual(new Set([2, 3, 4, 5, 6]));
}, 60_000);
