// `npm start` serves the gallery with this, and `npm run build:site` writes it to gallery/dist.
import { defineConfig } from "vite";
import { FP_TS_MODULES, sourceResolution } from "../scripts/source-resolution.ts";
import { ROOT } from "./site/examples.ts";
import { pagesPlugin } from "./site/pages-plugin.ts";
import { playgroundPlugin } from "./site/playground-plugin.ts";

export default defineConfig({
  root: ROOT,
  base: "./", // so that the built site works in any folder of any host
  appType: "mpa",
  publicDir: false,
  clearScreen: false,
  resolve: { ...sourceResolution.resolve, alias: [FP_TS_MODULES] },
  server: { host: "127.0.0.1", watch: { ignored: ["**/dist/**", "**/coverage/**"] } },
  // A dependency that was found only later would reload the page in the middle of a game.
  optimizeDeps: { entries: ["gallery/client/*.ts", "examples/*/program.ts"] },
  build: { outDir: "gallery/dist", emptyOutDir: true, reportCompressedSize: false },
  plugins: [pagesPlugin(), playgroundPlugin()],
});
