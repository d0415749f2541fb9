import { build, type Rolldown } from "vite";
import { FP_TS_MODULES, sourceResolution } from "../../scripts/source-resolution.ts";
import { inRepository } from "./sources.ts";

/** The modules of the fonts, which the page holds once for all: see page/fonts.ts. */
export const FONT = /render\/text\/[^/]*\.generated\.[jt]s$/;

/** One minified script with all that this module of the playground imports. */
export async function bundle(entry: string, { hasFonts = true } = {}): Promise<string> {
  const built = (await build({
    configFile: false,
    root: inRepository("playground"),
    logLevel: "error",
    mode: "production",
    resolve: { ...sourceResolution.resolve, alias: [FP_TS_MODULES] },
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      target: "es2022",
      reportCompressedSize: false,
      rolldownOptions: { external: hasFonts ? [] : [FONT], output: { globals: () => "FONTS" } },
      lib: { entry, formats: ["iife"], name: "playground" },
    },
  })) as Rolldown.RolldownOutput[];
  return built[0]?.output[0].code ?? "";
}
