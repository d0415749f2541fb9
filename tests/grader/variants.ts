import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "vitest";
import { folderOf, grade, inCheckout } from "./command.ts";

/**
 * Marks a class in which each student's game is a fixture made with some argument. It gives a
 * function that lists the checks of one kind that a student lost, by the names of their functions.
 */
export async function gradeVariants(assignment, items, variants) {
  const files = variants.flatMap(([name, fixture, argument]) => {
    const maker = basename(fixture);
    const program = `import { ${maker} } from "./game.ts"; export default ${maker}(${JSON.stringify(argument)});`;
    return [
      [`${name}/game.ts`, readFileSync(inCheckout(`tests/grader/fixtures/${fixture}/game.ts`))],
      [`${name}/program.ts`, program],
    ];
  });
  const marked = await grade(
    inCheckout(`course/${assignment}`),
    folderOf(Object.fromEntries(files)),
  );
  expect(marked.status, marked.stderr).toBe(0);
  return (name, kind) => {
    const { tests } = marked.resultsOf(name);
    const lost = items.filter((item, n) => item.name.startsWith(kind) && tests[n].score === 0);
    return lost.map(({ judge }) => judge.name).join(" ");
  };
}
