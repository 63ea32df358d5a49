import lowerIs from "@csstools/postcss-is-pseudo-class";
import { defineConfig } from "vite";
import { fonts } from "./build/fonts";
import { licences } from "./build/licences";
import { precompress } from "./build/precompress";
import { serviceWorker } from "./build/serviceWorker";

const gateway = process.env.PELEJA_DEV_GATEWAY ?? "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [fonts(), licences(), serviceWorker(), precompress()],
  css: { postcss: { plugins: [lowerIs()] } },
  build: {
    outDir: process.env.PELEJA_CLIENT_DIR ?? "../services/gateway/peleja/gateway/client",
    emptyOutDir: true,
    target: ["es2020", "chrome87", "safari15.4", "firefox98"],
    modulePreload: { polyfill: false },
    // A card must never turn over blank, so small art travels inside the bundle, where it also packs better.
    assetsInlineLimit: (file, content) => file.endsWith(".svg") && content.length < 8192,
  },
  server: {
    proxy: { "/api": { target: gateway }, "/ws": { target: gateway, ws: true } },
  },
});
