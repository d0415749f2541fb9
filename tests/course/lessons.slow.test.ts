// Each lesson's program does what the lessons ask of a student. For one lesson, add -t 09-properties.
import { describe, expect, test } from "vitest";
import { bundleLessons } from "../../playground/build/lessons.ts";
import { compile } from "../../playground/language/compile.ts";
import { adviceIn, problemsIn } from "../../playground/language/problems.ts";
import type { Module } from "../../playground/language/protocol.ts";
import { createLoader } from "../../playground/runner/modules.ts";
import { measure } from "../../src/tools/coverage/measure.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";
import { loadAsGiven, runFile } from "../../src/tools/project/runner.ts";
import { serviceFor } from "../playground/language-service.ts";

/** These hold of the program even in a lesson that does not yet ask them of the student. */
const ALWAYS = ["no-mutation", "signature", "purpose", "real-purpose", "example"];

/** A game is not started: only the checks run. */
const NO_GAME = { start: () => undefined, loadFile: loadAsGiven };

describe.each(Object.entries(await bundleLessons()))("the lesson %s", (_, lesson) => {
  const { start, rules, html, exercises } = lesson;
  const files = Object.keys(start);

  test("has no problem, and each function has its purpose and examples", () => {
    const service = serviceFor(start);
    const found = files.flatMap((file) => [
      ...problemsIn(service, file),
      ...adviceIn(service, file, [...ALWAYS, ...rules]),
    ]);
    expect(found.map(({ file, line, message }) => `${file}:${line}: ${message}`)).toEqual([]);
  });

  test("has at least three exercises that check themselves, each on an item of its own", () => {
    const tagged = [...html.matchAll(/<li data-exercise="(.*?)">/g)].map(([, name]) => name);
    expect(tagged.toSorted()).toEqual(exercises.names.toSorted());
    expect(tagged.length).toBeGreaterThanOrEqual(3);
  });

  test("has checks that pass, and reach all the code", async () => {
    const modules = files.map((file) => compile(file, start[file]) as Module);
    const failures: string[] = [];
    const recorder = createRecorder((thrown) => failures.push(String(thrown)));
    const loader = createLoader({ modules, sprites: {} }, {}, undefined, recorder);
    for (const file of files)
      await runFile(
        NO_GAME,
        () => loader.load(file),
        () => undefined,
      );
    const unreached = measure(recorder, loader.resolve).gaps.map(({ file, from, to }) => {
      const line = start[file].slice(0, from).split("\n").length;
      return `${file}:${line}: no check reaches ${start[file].slice(from, to).split("\n")[0]}`;
    });
    expect([...failures, ...unreached]).toEqual([]);
  });
});
