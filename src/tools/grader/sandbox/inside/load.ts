import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { showThrown } from "../../../../messages/show-value.ts";
import { silence } from "../../../../sound/index.ts";
import { guessFile, type Guess } from "../../../project/names.ts";
import { lendDocument, programIn } from "../../../project/no-page.ts";
import type { Exports, Reader } from "../../../project/runner.ts";
import { evaluate, type CompiledFile } from "../../modules/evaluate.ts";
import type { Assets } from "../protocol.ts";
import { forgetChecks, runCheck, withStandIns } from "./checks.ts";
import type { Loaded } from "./game.ts";

const MOST_NOTES = 20;

/** What has gone amiss without stopping the program. */
export const notes: Guess[] = [];

let assets: Assets = { folder: "", paths: [] };

/** Tells `load` which pictures and sounds there are, so that it can find one under another name. */
export function setAssets(given: Assets): void {
  assets = given;
}

/** Notes an error that a page would show beside a game that plays on. */
export function noteError(thrown: unknown): void {
  note({ text: `An error was passed over: ${showThrown(thrown)}`, needsLook: false });
}

/** Runs a student's files as every tool does that has no page. */
export async function load(modules: readonly CompiledFile[], ifWaiting?: "stop"): Promise<Loaded> {
  let exports: Exports = {};
  const errors: unknown[] = [];
  lendDocument(modules.map(({ code }) => code).join("\n"));
  const run = (): Promise<Exports> =>
    evaluate(modules, importPackage, (own) => (exports = own), {
      check: runCheck,
      forgetChecks,
    }).catch((thrown: unknown) => (errors.push(thrown), {}));
  const started = await programIn(run, loadFile, ifWaiting);
  // A game that has begun goes on, whatever the rest of its file does. Tests that are cut short do not.
  if (errors.length > 0 && (started === undefined || ifWaiting === "stop")) throw errors[0];
  errors.forEach(noteError);
  return { started, exports };
}

function note(guess: Guess): void {
  if (notes.length < MOST_NOTES) notes.push(guess);
}

/** Sound earns no marks, so a sound file that is missing or damaged loses none: it is silence. */
function loadFile<T>(reader: Reader<T>, address: string | URL): Promise<T> {
  const loading = reader.read(address).catch((thrown: unknown) => {
    const other = otherAddress(address);
    if (other === undefined) throw thrown;
    return reader.read(other);
  });
  return reader.name === "loadSound" ? loading.catch(() => silence as T) : loading;
}

/** The picture or the sound that was meant by an address with no file at it. */
function otherAddress(address: string | URL): URL | undefined {
  const url = new URL(address, pathToFileURL("./"));
  if (url.protocol !== "file:") return undefined;
  const path = relative(assets.folder, fileURLToPath(url)).replaceAll("\\", "/");
  const found = assets.paths.includes(path) ? undefined : guessFile([path], assets.paths);
  if (found === undefined) return assets.paths.includes(path) ? url : undefined;
  note({ ...found, text: found.text.replace(path, path.replace(/^(\.\.\/)+/, "/")) });
  return pathToFileURL(`${assets.folder}/${found.path}`);
}

/** A package that modules/gather.ts has allowed. */
async function importPackage(name: string): Promise<Exports> {
  switch (name) {
    case "big-bang-ts": {
      const checks = ["checkExpect", "checkWithin", "checkError", "checkSatisfied"];
      return withStandIns(await import("../../../project/stand-in.ts"), checks);
    }
    case "big-bang-ts/together":
      return import("../../../project/together-stand-in.ts");
    case "big-bang-ts/debugger":
      return import("../../../project/debugger-stand-in.ts");
    case "big-bang-ts/testing": {
      const testing = await import("../../../testing/index.ts");
      return withStandIns(testing, ["checkProgram"], ["findPlay", "autoplay"]);
    }
    case "fast-check": {
      const fc = withStandIns(await import("fast-check"), ["assert"], ["check"]);
      return { ...fc, default: fc };
    }
    case "big-bang-ts/vitest":
      return {};
    case "vitest":
      return (await import("./vitest.ts")).vitest;
    default:
      return import(name) as Promise<Exports>;
  }
}
