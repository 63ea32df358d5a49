import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const inWeb = (path: string) => new URL(`../${path}`, import.meta.url);
const read = (path: string) => readFileSync(inWeb(path), "utf8");

function licenceOf(name: string): string {
  const file = readdirSync(inWeb(`node_modules/${name}`)).find((file) => file.startsWith("LICENSE"));
  return read(`node_modules/${name}/${file ?? "LICENSE"}`);
}

/** Ships `/licencas.txt`: the licence of every font and library that reaches the browser. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const shipped = Object.keys(JSON.parse(read("package.json")).dependencies);
      const notices = shipped.map((name) => `==== ${name} ====\n\n${licenceOf(name)}`);
      this.emitFile({ type: "asset", fileName: "licencas.txt", source: notices.join("\n\n") });
    },
  };
}
