import ts from "typescript";
import type { Edit, Problem } from "./protocol.ts";
import { FORMAT, isImportable, pathOf, PREFERENCES } from "./service.ts";
import { unclosedBrace } from "./unclosed.ts";

const MOST_PROBLEMS = 50;
const MOST_FIXES = 8;

/** TypeScript's numbers for "Cannot find name" and "has no exported member", with their variants. */
const UNKNOWN_NAME = new Set([2304, 2305, 2551, 2552, 2561, 2724, 2820]);

/** Advice about compiler settings and installing packages, neither of which a student has here. */
const NOT_FOR_HERE = / Do you need to (change your target library|install type definitions).*/s;

const SOMETIMES_NO_RETURN =
  "This function can reach its end without giving back a value. Does every case have a return?";

/** What to say in place of TypeScript's words, by its number for them. */
const PLAIN_WORDS: Readonly<Record<number, string>> = {
  2355: "This function should give back a value, but it has no return. Write return before its answer.",
  2366: SOMETIMES_NO_RETURN,
  7027: "This code can never run. If it follows a return, is a } missing above it?",
  7030: SOMETIMES_NO_RETURN,
};

/** A file's mistakes. Its types are looked at only once it can be read, so one slip is one problem. */
export function problemsIn(service: ts.LanguageService, file: string): readonly Problem[] {
  const unreadable = service.getSyntacticDiagnostics(pathOf(file));
  const found = unreadable.length > 0 ? unreadable : service.getSemanticDiagnostics(pathOf(file));
  return found.slice(0, MOST_PROBLEMS).map((diagnostic, index) => {
    const problem = plainProblemOf(file, diagnostic);
    return index < MOST_FIXES && UNKNOWN_NAME.has(diagnostic.code)
      ? { ...problem, fix: fixFor(service, problem, diagnostic.code) }
      : problem;
  });
}

/** A diagnostic, in the words and at the place that help a beginner. */
export function plainProblemOf(file: string, diagnostic: ts.Diagnostic): Problem {
  const start = unclosedBrace(diagnostic);
  if (start !== undefined) {
    const messageText = "This { is never closed. Add a } where its part of the code ends.";
    return problemOf(file, { file: diagnostic.file, start, length: 1, messageText });
  }
  const messageText = PLAIN_WORDS[diagnostic.code] ?? diagnostic.messageText;
  return problemOf(file, { ...diagnostic, messageText });
}

export function problemOf(
  file: string,
  diagnostic: Pick<ts.Diagnostic, "file" | "start" | "length" | "messageText">,
): Problem {
  const { start: from = 0, length = 0, messageText } = diagnostic;
  const line = 1 + (diagnostic.file?.getLineAndCharacterOfPosition(from).line ?? 0);
  const message = ts.flattenDiagnosticMessageText(messageText, "\n").replace(NOT_FOR_HERE, "");
  return { file, line, from, to: from + length, message };
}

/** The changes that an action makes to this file, as the editor takes them. */
export function editsOf(action: ts.CodeAction | undefined, file: string): readonly Edit[] {
  return (action?.changes ?? [])
    .filter((change) => change.fileName === pathOf(file))
    .flatMap((change) => change.textChanges)
    .map(({ span, newText }) => ({
      from: span.start,
      to: span.start + span.length,
      insert: newText,
    }));
}

function fixFor(service: ts.LanguageService, problem: Problem, code: number): Problem["fix"] {
  const { file, from, to } = problem;
  const fixes = service.getCodeFixesAtPosition(pathOf(file), from, to, [code], FORMAT, PREFERENCES);
  const importing = fixes.find(
    (fix) => fix.fixName === "import" && isImportable(/"(.*)"/.exec(fix.description)?.[1] ?? ""),
  );
  if (importing !== undefined) return { name: "Import it", edits: editsOf(importing, file) };
  const spelling = fixes.find((fix) => fix.fixName === "spelling");
  return spelling && { name: spelling.description, edits: editsOf(spelling, file) };
}
