import ts from "typescript";
import { adviceFor, type Advice } from "../../src/tools/lint/advice.ts";
import type { Compiler } from "../../src/tools/template/compiler.ts";
import { kindAt, overloadedCallsIn } from "./overloads.ts";
import type { Edit, Problem } from "./protocol.ts";
import { FORMAT, isImportable, pathOf, PREFERENCES, type Service } from "./service.ts";
import { LIST_SLIPS } from "./slips/lists.ts";
import { NAME_SLIPS, UNKNOWN_NAME } from "./slips/names.ts";
import { PLAYER_SLIPS } from "./slips/players.ts";
import { RECORD_SLIPS } from "./slips/records.ts";
import { nodeAt, type Wording } from "./slips/slip.ts";
import { rewordSyntax } from "./slips/syntax.ts";
import { USAGE_SLIPS } from "./slips/usage.ts";
import { VALUE_SLIPS } from "./slips/values.ts";

const MOST_PROBLEMS = 50;
const MOST_IMPORTS = 8;

const SLIPS = [
  ...PLAYER_SLIPS,
  ...LIST_SLIPS,
  ...RECORD_SLIPS,
  ...NAME_SLIPS,
  ...USAGE_SLIPS,
  ...VALUE_SLIPS,
];

/** Where the compiler complains of what one of these rules finds, the rule has the better words. */
const EXPLAINING_RULES = ["condition", "key-name", "is-equal"];

/** TypeScript's numbers for the complaints that those rules can explain. */
const EXPLAINED = [2322, 2345, 2353, 2364, 2367, 2540, 2561, 2588, 2678, 2695, 2820, 2839, 2872];

/** Advice about compiler settings and installing packages, which a student cannot use, and paths of types. */
const NOT_FOR_HERE =
  / Do you need to (change your target library|install type definitions).*|import\("[^"]*"\)\./gs;

/** A file's mistakes. After the first that makes it unreadable, the rest are only its echoes. */
export function problemsIn(service: Service, name: string): readonly Problem[] {
  const [unreadable] = service.getSyntacticDiagnostics(pathOf(name));
  if (unreadable !== undefined) return [plainProblemOf(name, unreadable)];
  const found = service.getSemanticDiagnostics(pathOf(name));
  const [checker, file] = [service.getProgram()?.getTypeChecker(), found[0]?.file];
  const calls = checker && file ? overloadedCallsIn(checker, file) : [];
  const kinds = new Set(found.map(({ start }) => kindAt(calls, start)));
  const problems = [...kinds].flatMap((kind) => {
    const ask = (): readonly Problem[] =>
      typeProblemsIn(service, name, ({ start }) => kindAt(calls, start) === kind);
    return kind === undefined ? ask() : service.onlyFor(kind, ask);
  });
  return problems.sort((a, b) => a.line - b.line).slice(0, MOST_PROBLEMS);
}

function typeProblemsIn(
  service: ts.LanguageService,
  name: string,
  isWanted: (diagnostic: ts.Diagnostic) => boolean,
): readonly Problem[] {
  const found = service
    .getSemanticDiagnostics(pathOf(name))
    .filter(isWanted)
    .slice(0, MOST_PROBLEMS);
  const [program, file] = [service.getProgram(), found[0]?.file];
  if (program === undefined || file === undefined) return [];
  const compiler = { ts, program, checker: program.getTypeChecker(), file };
  const advice = adviceFor(ts, program, file.fileName, EXPLAINING_RULES);
  const problems = found.map((diagnostic, index) => {
    const wording = explained(diagnostic, advice) ?? reworded(compiler, diagnostic);
    const problem = problemWith(name, diagnostic, wording);
    const mayImport = index < MOST_IMPORTS && UNKNOWN_NAME.includes(diagnostic.code);
    const isGuess = problem.fix === undefined || problem.message.includes("Did you mean");
    return (mayImport && isGuess && unimported(service, problem, diagnostic)) || problem;
  });
  return [...new Map(problems.map((it) => [`${it.from} ${it.message}`, it])).values()];
}

/** What the recipe's rules say about a file. They say nothing of one that cannot be read. */
export function adviceIn(
  service: ts.LanguageService,
  file: string,
  rules: readonly string[],
): readonly Problem[] {
  const program = service.getProgram();
  if (!program || service.getSyntacticDiagnostics(pathOf(file)).length > 0) return [];
  return adviceFor(ts, program, pathOf(file), rules)
    .slice(0, MOST_PROBLEMS)
    .map(({ line, from, to, message, replacement }) => ({
      ...{ file, line, from, to, message },
      fix: fixOf(from, to, replacement),
    }));
}

/** A syntax error, in the words and at the place that help a beginner. */
export function plainProblemOf(file: string, diagnostic: ts.Diagnostic): Problem {
  return problemWith(file, diagnostic, rewordSyntax(diagnostic));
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

function problemWith(file: string, diagnostic: ts.Diagnostic, wording?: Wording): Problem {
  const plain = problemOf(file, diagnostic);
  const { from = plain.from, to = plain.to, message = plain.message, replacement } = wording ?? {};
  const moved = { file: diagnostic.file, start: from, length: to - from, messageText: message };
  return { ...problemOf(file, moved), fix: fixOf(from, to, replacement) };
}

function explained(diagnostic: ts.Diagnostic, advice: readonly Advice[]): Wording | undefined {
  const { code, start = 0, length = 0 } = diagnostic;
  if (!EXPLAINED.includes(code)) return undefined;
  return advice.find(({ from, to }) => from < start + length && start < to);
}

function reworded(compiler: Compiler, diagnostic: ts.Diagnostic): Wording | undefined {
  const { code, start = 0, length = 0, messageText } = diagnostic;
  const node = nodeAt(compiler.file, start, start + length);
  if (node === compiler.file) return undefined;
  const complaint = { ...compiler, node, said: ts.flattenDiagnosticMessageText(messageText, "\n") };
  for (const [codes, reword] of SLIPS) {
    const wording = codes.includes(code) ? reword(complaint) : undefined;
    if (wording !== undefined) return typeof wording === "string" ? { message: wording } : wording;
  }
  return undefined;
}

function fixOf(from: number, to: number, insert: string | undefined): Problem["fix"] {
  if (insert === undefined) return undefined;
  const name = /^.{1,24}$/.test(insert) ? `Change to ${insert}` : "Change it";
  return { name, edits: [{ from, to, insert }] };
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

/** The problem of an unknown name, if all that it lacks is an import. */
function unimported(
  service: ts.LanguageService,
  problem: Problem,
  { code, file: source }: ts.Diagnostic,
): Problem | undefined {
  const { file, from, to } = problem;
  const fixes = service.getCodeFixesAtPosition(pathOf(file), from, to, [code], FORMAT, PREFERENCES);
  const moduleOf = (fix: ts.CodeFixAction): string => /"(.*)"/.exec(fix.description)?.[1] ?? "";
  const importing = fixes.find((fix) => fix.fixName === "import" && isImportable(moduleOf(fix)));
  if (importing === undefined) return undefined;
  const name = source?.text.slice(from, to) ?? "";
  return {
    ...problem,
    message: `${name} is not imported. At the top, write import { ${name} } from "${moduleOf(importing)}";`,
    fix: { name: "Import it", edits: editsOf(importing, file) },
  };
}
