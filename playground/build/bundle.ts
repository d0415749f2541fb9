import { build, type Plugin, type Rolldown } from "vite";
import { FP_TS_MODULES, sourceResolution } from "../../scripts/source-resolution.ts";

import { inRepository } from "./sources.ts";

/** One minified script with all that this module of the playground imports. */
export async function bundle(entry: string, ...plugins: readonly Plugin[]): Promise<string> {
  const built = (await build({
    configFile: false,
    root: inRepository("playground"),
    logLevel: "error",
    mode: "production",
    resolve: { ...sourceResolution.resolve, alias: [FP_TS_MODULES] },
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [...plugins],
    build: {
      write: false,
      target: "es2022",
      reportCompressedSize: false,
      lib: { entry, formats: ["iife"], name: "playground" },
    },
  })) as Rolldown.RolldownOutput[];
  return built[0]?.output[0].code ?? "";
}
