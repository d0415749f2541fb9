import { readFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, type Rolldown } from "vite";
import { BigBangError } from "../../src/messages/errors.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { withinSeconds } from "../../src/tools/node/time-limit.ts";
import { decodeText } from "../../src/tools/project/text.ts";
import type { BundledExercises } from "../exercises/protocol.ts";
import { exercisesIn } from "../exercises/script.ts";

const SECONDS_TO_LOAD = 20;

/** A file of exercises, with the files that it imports, ready for the page. A mistake names the file. */
export async function bundleExercises(path: string): Promise<BundledExercises> {
  try {
    const script = await scriptOf(path);
    const exercises = withinSeconds(SECONDS_TO_LOAD, () => exercisesIn(script));
    return { names: exercises.map(({ name }) => name), script };
  } catch (cause) {
    throw new BigBangError(`${path}: ${stripVTControlCharacters(showThrown(cause))}`, { cause });
  }
}

/** It is not minified, since a student is shown any function that is an input. */
async function scriptOf(entry: string): Promise<string> {
  const built = (await build({
    configFile: false,
    root: dirname(entry),
    logLevel: "silent",
    plugins: [
      { name: "text", load: (id) => (isAbsolute(id) ? decodeText(readFileSync(id)) : null) },
    ],
    build: {
      write: false,
      minify: false,
      target: "es2022",
      rolldownOptions: {
        external: (name) => !name.startsWith(".") && !isAbsolute(name),
        output: { exports: "named", comments: false },
      },
      lib: { entry, formats: ["cjs"] },
    },
  })) as Rolldown.RolldownOutput[];
  return (built[0]?.output[0].code ?? "").replace(/^\/\/#(end)?region.*\n/gm, "");
}
