// Compiles, runs and tries a file of exercises, and finds the line of each mistake.
import { readFileSync, statSync } from "node:fs";
import { dirname, parse, relative, resolve } from "node:path";
import ts from "typescript";
import { showThrown } from "../../src/messages/show-value.ts";
import { audit } from "../../src/tools/exercises/audit.ts";
import { nodesIn } from "../../src/tools/lint/syntax.ts";
import { withinSeconds } from "../../src/tools/node/time-limit.ts";
import { decodeText } from "../../src/tools/project/text.ts";
import { exercisesIn } from "../exercises/script.ts";
import { compile } from "../language/compile.ts";
import { problemsIn } from "../language/problems.ts";
import type { Files } from "../language/protocol.ts";
import { createLoader } from "../runner/modules.ts";
import { placeOf } from "../runner/places.ts";
import { isJsonName, type Place } from "../work/project.ts";
import { bundleExercises } from "./exercises.ts";
import { lineOf, mistakeIn } from "./lesson-page.ts";
import type { ServiceFor } from "./source-service.ts";

export interface CheckedExercises {
  readonly mistakes: readonly Error[];
  /** Where each exercise is written, unless the file cannot be loaded. */
  readonly places?: ReadonlyMap<string, Place>;
}

/** For loading the file, and for each call of a solution or a fault. */
const SECONDS = 5;

export async function checkExercises(
  path: string,
  serviceFor: ServiceFor,
): Promise<CheckedExercises> {
  // The editor's tools take names with forward slashes, and with no root.
  const { root } = parse(path);
  const nameOf = (it: string): string => relative(root, it).replaceAll("\\", "/");
  const onDisk = ({ file, line }: Place): Place => ({ file: resolve(root, file), line });
  const at = (place: Place, message: string): Error =>
    mistakeIn(onDisk(place).file, place.line, message);
  const files = Object.fromEntries([...filesFrom(path)].map(([it, text]) => [nameOf(it), text]));
  const entry = nameOf(path);
  const list = { file: entry, line: lineOf(files[entry] ?? "", "export default") };

  const code = Object.keys(files).filter((file) => !isJsonName(file));
  const problems = code.flatMap((file) => problemsIn(serviceFor(files), file));
  if (problems.length > 0) return { mistakes: problems.map((it) => at(it, it.message)) };

  let script: string;
  try {
    await runTraced(files, entry);
    ({ script } = await bundleExercises(path));
  } catch (thrown) {
    return { mistakes: [at(placeOf(thrown) ?? list, showThrown(thrown).replace(`${path}: `, ""))] };
  }

  const [mistakes, places] = [[] as Error[], new Map<string, Place>()];
  const guard = <T>(task: () => T): Promise<T> =>
    Promise.resolve().then(() => withinSeconds(SECONDS, task));
  for (const exercise of exercisesIn(script)) {
    const placeOfField = fieldsOf(files, exercise.name, list);
    places.set(exercise.name, onDisk(placeOfField("name")));
    for (const message of await audit(exercise, guard)) {
      const hint = Object.keys(exercise.faults ?? {}).find((it) => message.includes(`"${it}"`));
      const field = hint ?? (message.includes("its inputs") ? "inputs" : "solution");
      mistakes.push(at(placeOfField(field), message));
    }
  }
  return { mistakes, places };
}

/** The text of a file, and of those that it imports, by their paths. */
function filesFrom(entry: string): ReadonlyMap<string, string> {
  const [paths, files] = [new Set([entry]), new Map<string, string>()];
  for (const path of paths) {
    const text = decodeText(readFileSync(path));
    files.set(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith(".")) continue;
      const stem = resolve(dirname(path), fileName).replace(/\.js$/, "");
      const found = [stem, `${stem}.ts`, `${stem}/index.ts`].find(
        (it) => /\.(ts|json)$/.test(it) && statSync(it, { throwIfNoEntry: false })?.isFile(),
      );
      if (found !== undefined) paths.add(found);
    }
  }
  return files;
}

/** Runs a file as the playground runs a student's, since then an error knows its line. */
async function runTraced(files: Files, entry: string): Promise<void> {
  const modules = Object.entries(files)
    .map(([file, text]) => compile(file, text))
    .filter((compiled) => compiled.kind === "module");
  const deadline = Date.now() + 1000 * SECONDS;
  function loop(): void {
    if (Date.now() > deadline) throw new Error("This loop does not end.");
  }
  await createLoader({ modules, sprites: {} }, {}, { print: () => undefined, loop }).load(entry);
}

/** Finds a field, or a fault, in the record that has this name. */
function fieldsOf(files: Files, name: string, otherwise: Place): (field: string) => Place {
  const properties = Object.entries(files)
    .flatMap(([file, text]) =>
      nodesIn(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)),
    )
    .filter(ts.isObjectLiteralElement);
  const keyOf = (it: ts.ObjectLiteralElement): unknown =>
    it.name && "text" in it.name && it.name.text;
  const naming = properties.find(
    (it) =>
      keyOf(it) === "name" &&
      ts.isPropertyAssignment(it) &&
      ts.isStringLiteralLike(it.initializer) &&
      it.initializer.text === name,
  );
  return (field) => {
    const isInRecord = (it: ts.Node): boolean =>
      !!ts.findAncestor(it, (up) => up === naming?.parent);
    const found = properties.find((it) => keyOf(it) === field && isInRecord(it)) ?? naming;
    if (found === undefined) return otherwise;
    const source = found.getSourceFile();
    const { line } = source.getLineAndCharacterOfPosition(found.getStart());
    return { file: source.fileName, line: line + 1 };
  };
}
