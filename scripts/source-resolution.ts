import { defaultClientConditions, defaultServerConditions, type UserConfig } from "vite";
import { FP_TS_MODULE } from "../src/tools/project/imports.ts";

/** The condition in package.json under which `big-bang-ts` means src/, so nothing needs building. */
const SOURCE = "big-bang-source";

/** Vite settings that resolve `big-bang-ts` to its source, for pages and for tests. */
export const sourceResolution = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: {
    resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((c) => c !== "module")] },
  },
} satisfies UserConfig;

/** For pages only: fp-ts's ES modules can be tree-shaken, but Node cannot load them. */
export const FP_TS_MODULES = { find: FP_TS_MODULE, replacement: "fp-ts/es6/$1.js" };
