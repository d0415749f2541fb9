// What a student is told about a name that is not there, or that cannot be changed.
import { BigBangError } from "../../src/messages/errors.ts";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import type { Exports } from "./packages.ts";

/** Makes a missing export fail when it is used. Not sooner, since it may be a type. */
export function guardExport(exports: Exports, specifier: string, name: string): void {
  if (name in exports) return;
  Object.defineProperty(exports, name, {
    get() {
      const advice = specifier.startsWith(".") ? ". Is export written before its definition?" : ".";
      throw new BigBangError(
        `import: ${JSON.stringify(specifier)} does not export ${name}` +
          (didYouMean(nearestName(name, Object.keys(exports))) || advice),
      );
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

/** The same error, with a suggestion if it is about a name that is not defined. */
export function withSuggestion(thrown: unknown, scope: Exports): unknown {
  if (!(thrown instanceof ReferenceError)) return thrown;
  const name = /^(\S+) is not defined$/.exec(thrown.message)?.[1];
  const known = [...Object.keys(scope), ...Object.keys(Object.getPrototypeOf(scope) as Exports)];
  // A name that the prompt knows was missed by a file, so it is not misspelt.
  if (name !== undefined && !(name in scope))
    thrown.message += didYouMean(nearestName(name, known));
  return thrown;
}
