import { silence } from "../../../../sound/index.ts";
import { lendDocument, programIn } from "../../../project/no-page.ts";
import type { Exports, Reader } from "../../../project/runner.ts";
import { evaluate, type CompiledFile } from "../../modules/evaluate.ts";
import type { Loaded } from "./game.ts";

/** Runs a student's files as every tool does that has no page. */
export async function load(modules: readonly CompiledFile[], ifWaiting?: "stop"): Promise<Loaded> {
  let exports: Exports = {};
  lendDocument(modules.map(({ code }) => code).join("\n"));
  const run = (): Promise<Exports> => evaluate(modules, importPackage, (own) => (exports = own));
  const program = await programIn(run, loadFile, ifWaiting);
  return { program, exports };
}

/** Sound earns no marks, so a sound file that is missing or damaged loses none: it is silence. */
function loadFile<T>(reader: Reader<T>, address: string | URL): Promise<T> {
  const loading = reader.read(address);
  return reader.name === "loadSound" ? loading.catch(() => silence as T) : loading;
}

/** A package that modules/gather.ts has allowed. */
async function importPackage(name: string): Promise<Exports> {
  switch (name) {
    case "big-bang-ts":
      return import("../../../project/stand-in.ts");
    case "big-bang-ts/debugger":
      return import("../../../project/debugger-stand-in.ts");
    case "big-bang-ts/testing":
      return import("../../../testing/index.ts");
    case "big-bang-ts/vitest":
      return {};
    case "vitest":
      return (await import("./vitest.ts")).vitest;
    default:
      return import(name) as Promise<Exports>;
  }
}
