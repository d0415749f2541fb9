// For one lesson: npx vitest run --project slow tests/course/exercises -t 06-lists
import { describe, expect, test } from "vitest";
import { bundleExercises } from "../../playground/build/exercises.ts";
import { inRepository, pathsIn } from "../../playground/build/sources.ts";
import { exercisesIn } from "../../playground/exercises/script.ts";
import { audit } from "../../src/tools/exercises/audit.ts";
import { withinSeconds } from "../../src/tools/node/time-limit.ts";

describe.each(pathsIn("course/lessons", /^\d+-[^/.]*\.ts$/))("%s", (file) => {
  test("each solution passes, and each fault can be caught", async () => {
    const { script } = await bundleExercises(inRepository(`course/lessons/${file}`));
    const mistakes = [];
    for (const exercise of exercisesIn(script)) {
      mistakes.push(...(await audit(exercise, async (task) => withinSeconds(20, task))));
    }
    expect(mistakes).toEqual([]);
  });
});
