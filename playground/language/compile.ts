import ts from "typescript";
import { withCounters } from "../../src/tools/coverage/counters.ts";
import type { CoverageMap } from "../../src/tools/coverage/map.ts";
import { withHooks } from "../../src/tools/exercises/rewrite.ts";
import { stepperHooks } from "../stepper/language/hooks.ts";
import { outline } from "../stepper/language/outline.ts";
import { ENTRY, isJsonName } from "../work/project.ts";
import { instrument } from "./instrument.ts";
import { compileJson } from "./json.ts";
import { plainProblemOf, problemOf } from "./problems.ts";
import type { Compiled, Module, Problem } from "./protocol.ts";
import { withoutTailCalls } from "./tail-calls.ts";

/** Turns a file into JavaScript without looking at its types, which is what makes Run quick. */
export function compile(file: string, text: string): Compiled {
  return isJsonName(file) ? compileJson(file, text) : compileAs(file, text, file === ENTRY, true);
}

/** Compiles a file for the hidden runs in which its exercises are tried. */
export function compileForExercises(file: string, text: string): Compiled {
  if (isJsonName(file)) return compileJson(file, text);
  return compileAs(file, withHooks(ts, file, text), false);
}

/** Compiles a line typed at the prompt, where `{ x: 1 }` is a record and not a block. */
export function compileInteraction(text: string): Compiled {
  const asRecord = /^\s*\{/.test(text) ? compileLine(`(${text}\n)`) : undefined;
  return asRecord?.kind === "module" ? asRecord : compileLine(text);
}

function compileLine(text: string): Compiled {
  const compiled = compileAs("prompt.ts", text, true);
  if (compiled.kind === "unreadable") return compiled;
  return { ...compiled, outline: outline("prompt.ts", text, true) };
}

function compileAs(
  file: string,
  text: string,
  printsValues: boolean,
  hasCounters = false,
): Compiled {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const getters = [...new Set(definedNames(source).map((name) => name.text))].map(
    (name) => `get ${name}() { return ${name}; }`,
  );
  // Written as source, so that the compiler points each name at its import or export.
  const prelude = `function $definitions() { return { ${getters.join(", ")} }; }\n`;
  let coverage: CoverageMap | undefined;
  const counters = hasCounters ? [withCounters(ts, (map) => (coverage = map), prelude.length)] : [];
  const before = [...counters, instrument(printsValues), stepperHooks];
  const { outputText, sourceMapText, diagnostics } = transpile(file, prelude + text, before);
  if (diagnostics?.[0] !== undefined) {
    const [first = diagnostics[0]] = transpile(file, text, []).diagnostics ?? [];
    return { kind: "unreadable", problem: plainProblemOf(file, first) };
  }
  const twice = definedTwice(source);
  if (twice !== undefined) return { kind: "unreadable", problem: twice };
  return {
    kind: "module",
    file,
    code: outputText.replace(/\/\/# sourceMappingURL=.*\s*$/, ""),
    mappings: (JSON.parse(sourceMapText ?? "") as { mappings: string }).mappings,
    imports: ts.preProcessFile(outputText, true, true).importedFiles.map((it) => it.fileName),
    borrowed: source.statements.filter(ts.isImportDeclaration).flatMap(borrowedBy),
    coverage,
  };
}

function transpile(
  file: string,
  text: string,
  before: ts.TransformerFactory<ts.SourceFile>[],
): ts.TranspileOutput {
  return ts.transpileModule(text, {
    fileName: file,
    reportDiagnostics: true,
    transformers: { before, after: [withoutTailCalls] },
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      moduleDetection: ts.ModuleDetectionKind.Force,
      removeComments: true,
      sourceMap: true,
    },
  });
}

function borrowedBy({ moduleSpecifier, importClause }: ts.ImportDeclaration): Module["borrowed"] {
  if (importClause === undefined || !ts.isStringLiteral(moduleSpecifier)) return [];
  const { name, namedBindings } = importClause;
  const listed = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
  const names = listed.map((it) => (it.propertyName ?? it.name).text);
  return (name ? ["default", ...names] : names).map((it) => [moduleSpecifier.text, it]);
}

/** A browser refuses a second constant of one name too, but does not say where it is. */
function definedTwice(source: ts.SourceFile): Problem | undefined {
  const seen = new Set<string>();
  for (const name of definedNames(source)) {
    if (seen.has(name.text) && ts.getCombinedNodeFlags(name.parent) & ts.NodeFlags.BlockScoped) {
      const [start, messageText] = [name.getStart(), `The name ${name.text} is already defined.`];
      return problemOf(source.fileName, {
        file: source,
        start,
        length: name.text.length,
        messageText,
      });
    }
    if (!ts.isImportSpecifier(name.parent)) seen.add(name.text); // an import may be only a type
  }
  return undefined;
}

/** The values that a file defines or imports at its top level. */
function definedNames(source: ts.SourceFile): readonly ts.Identifier[] {
  const names: ts.Identifier[] = [];
  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node)) names.push(node);
    else if (ts.isVariableStatement(node)) node.declarationList.declarations.forEach(visit);
    else if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node)) {
      node.elements.forEach(visit);
    } else if (ts.isImportDeclaration(node) || ts.isImportClause(node) || ts.isNamedImports(node)) {
      ts.forEachChild(node, visit);
    } else if (isDefinition(node) && node.name && !ts.isTypeOnlyImportDeclaration(node)) {
      visit(node.name);
    }
  }
  source.statements.forEach(visit);
  return names.filter((name) => name.text !== "");
}

function isDefinition(node: ts.Node): node is ts.NamedDeclaration {
  return [
    ts.isVariableDeclaration,
    ts.isBindingElement,
    ts.isFunctionDeclaration,
    ts.isClassDeclaration,
    ts.isEnumDeclaration,
    ts.isImportSpecifier,
    ts.isNamespaceImport,
  ].some((test) => test(node));
}
