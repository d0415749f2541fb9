import { expectExercises, type AnyExercise } from "../../src/tools/exercises/exercise.ts";
import { missingImport } from "../../src/tools/project/imports.ts";
import { createPackages, packageNamed, type Exports, type StandIns } from "../runner/packages.ts";

type Body = (module: object, exports: Exports, require: (name: string) => Exports) => void;

/** Runs the script that build/exercises.ts made of a file, and gives its exercises. */
export function exercisesIn(script: string, standIns: StandIns = {}): readonly AnyExercise[] {
  const packages = createPackages(standIns);
  function require(name: string): Exports {
    const found = packageNamed(name, packages);
    if (found === undefined) throw missingImport(name, []);
    return found;
  }
  const module = { exports: {} as Exports };
  const body = (0, eval)(
    `(function (module, exports, require) { "use strict"; ${script}\n})`,
  ) as Body;
  body(module, module.exports, require);
  return expectExercises(module.exports.default);
}
