import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const MODULES = fileURLToPath(new URL("../node_modules/", import.meta.url));
const CUT_FONTS = `${MODULES}.cache/peleja-fonts`;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
export const PORTUGUESE = `${ASCII}\u00a0áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜºª·×–—‘’“”…`;
const LATIN_1 = String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 0xc0 + index));
/** Nicknames are mostly set in the title font. */
const TITLES = PORTUGUESE + LATIN_1;
const NICKNAMES = `${PORTUGUESE}äèëîïìñòöùûÑÖ`;

/** `reserved` is a Reserved Font Name, which the licence keeps a cut-down font from using. */
const FONTS = [
  { name: "title", family: "londrina-solid", weight: 400, letters: TITLES, reserved: "Londrina" },
  { name: "numeral", family: "alfa-slab-one", weight: 400, letters: "0123456789+-/%:?º ", reserved: "Alfa" },
  { name: "text", family: "bitter", weight: 500, letters: NICKNAMES },
  { name: "text-bold", family: "bitter", weight: 700, letters: NICKNAMES },
];

/** Replaces `word` in the font's names, but not in its copyright notice, with ours cut to the same length. */
function rename(sfnt: Buffer, word: string): void {
  const utf16 = (text: string) => Buffer.from(text, "utf16le").swap16();
  const table = sfnt.readUInt32BE(sfnt.indexOf("name") + 8);
  const strings = table + sfnt.readUInt16BE(table + 4);
  for (let index = 0; index < sfnt.readUInt16BE(table + 2); index++) {
    const record = table + 6 + index * 12;
    const start = strings + sfnt.readUInt16BE(record + 10);
    const name = sfnt.subarray(start, start + sfnt.readUInt16BE(record + 8));
    const found = name.indexOf(utf16(word));
    const isCopyright = sfnt.readUInt16BE(record + 6) === 0;
    if (found >= 0 && !isCopyright) utf16("Xilogravura".slice(0, word.length)).copy(name, found);
  }
}

async function cut({ name, family, weight, letters, reserved }: (typeof FONTS)[number]): Promise<void> {
  const whole = readFileSync(`${MODULES}@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`);
  const options = { targetFormat: "sfnt" as const, keepFeatures: ["kern"], noHinting: true };
  const sfnt = await subsetFont(whole, letters, options);
  if (reserved) rename(sfnt, reserved);
  // Renamed into place, so that two builds at once never read half a file.
  const draft = `${CUT_FONTS}/${name}.${process.pid}`;
  writeFileSync(draft, await subsetFont(sfnt, letters, { targetFormat: "woff2" }));
  renameSync(draft, `${CUT_FONTS}/${name}.woff2`);
}

/** Cuts the fonts down to the letters that the game uses, as `@fonts/NAME.woff2`, and preloads them. */
export function fonts(): Plugin {
  return {
    name: "fonts",
    config: () => ({ resolve: { alias: { "@fonts": CUT_FONTS } } }),
    async buildStart() {
      mkdirSync(CUT_FONTS, { recursive: true });
      for (const font of FONTS) await cut(font);
    },
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => file.endsWith(".woff2"))
        .map((file) => ({
          tag: "link",
          attrs: { rel: "preload", as: "font", href: `/${file}`, crossorigin: true },
          injectTo: "head",
        })),
  };
}
