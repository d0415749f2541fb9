// Which exercises a student has begun, going by the text alone. That spares a sandbox while none is.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { nearestName } from "../../src/messages/nearest-name.ts";
import type { Lesson } from "../work/catalog.ts";
import type { Project } from "../work/project.ts";
import type { Answer } from "./protocol.ts";

/** The nodes that lead from a file to the names of its top-level definitions. */
const OUTER = ["Script", "ExportDeclaration", "VariableDeclaration", "FunctionDeclaration"];

/** The editor's parser answers at once, while TypeScript may be busy with types. */
export function definedIn(files: Project["files"]): readonly string[] {
  const names: string[] = [];
  for (const text of Object.values(files)) {
    typescriptLanguage.parser.parse(text).iterate({
      enter({ name, from, to }) {
        if (name === "VariableDefinition") names.push(text.slice(from, to));
        return OUTER.includes(name);
      },
    });
  }
  return names;
}

/** A name of the student's own that is nearly an exercise's would otherwise get no answer at all. */
export function misspelt(lesson: Lesson, defined: readonly string[]): readonly Answer[] {
  const names = lesson.exercises?.names ?? [];
  const taken = [...definedIn(lesson.start), ...names];
  return names
    .filter((name) => !defined.includes(name))
    .flatMap((name): Answer[] => {
      const own = defined.filter(
        (it) => !taken.includes(it) && Math.abs(it.length - name.length) <= 2,
      );
      const nearest = nearestName(name, own);
      if (nearest === undefined) return [];
      const words = [`If ${nearest} is your answer to this exercise, call it ${name}.`];
      return [{ name, verdict: "unknown", remarks: [{ tone: "next", words }] }];
    });
}
