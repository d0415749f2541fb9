// What a student is told about a name that is not there, or that cannot be changed.
import { BigBangError } from "../../src/messages/errors.ts";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import { isColor } from "../../src/render/color.ts";
import { X_PLACES, Y_PLACES } from "../../src/render/combine/align.ts";
import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "../../src/render/pen.ts";
import { missingExport } from "../../src/tools/project/imports.ts";
import type { Exports } from "./packages.ts";

/** The strings that the library takes, apart from colours. */
const WORDS: readonly string[] = [
  ["solid", "outline", "up", "down"],
  X_PLACES,
  Y_PLACES,
  PEN_STYLES,
  PEN_CAPS,
  PEN_JOINS,
].flat();

/** Makes a missing export fail when it is used. Not sooner, since it may be a type. */
export function guardExport(exports: Exports, specifier: string, name: string): void {
  if (name in exports) return;
  Object.defineProperty(exports, name, {
    get() {
      throw missingExport(specifier, name, exports);
    },
  });
}

/** Lets the prompt read these names. */
export function addToScope(scope: Exports, names: Exports): void {
  for (const [name, getter] of Object.entries(Object.getOwnPropertyDescriptors(names))) {
    const set = (): never => {
      throw new BigBangError(
        `${name} cannot be changed here. Edit the code and press Run, or write const ${name} = …`,
      );
    };
    Object.defineProperty(scope, name, { ...getter, set });
  }
}

/** Runs code in a scope. If it fails for want of a name, the error suggests one. */
export function withSuggestion(
  scope: Exports,
  run: (scope: Exports) => Promise<void>,
): Promise<void> {
  let missed = "";
  function has(_: Exports, name: string): boolean {
    missed = name in scope || name in globalThis ? "" : name;
    return name in scope;
  }
  return run(new Proxy(scope, { has })).catch((thrown: unknown) => {
    const known = [...Object.keys(scope), ...Object.keys(Object.getPrototypeOf(scope) as Exports)];
    if (thrown instanceof ReferenceError && missed !== "")
      thrown.message += adviceOnName(missed, known);
    throw thrown;
  });
}

function adviceOnName(missed: string, known: readonly string[]): string {
  const [word, nearest] = [missed.toLowerCase(), nearestName(missed, known)];
  // A name in capitals is a constant, and so is one that lacks only its capitals.
  const isName = missed === missed.toUpperCase() || nearest?.toLowerCase() === word;
  const isWord = !isName && (WORDS.includes(word) || isColor(word));
  return isWord ? `. If it is text, put quotes round it: "${word}".` : didYouMean(nearest);
}
