import type TS from "typescript";
import { originOf, type Compiler } from "../../template/compiler.ts";
import { isTestFile } from "../rule-names.ts";
import {
  asDesigned,
  bare,
  declarationOf,
  isFunction,
  nodesIn,
  symbolOf,
  type Rule,
} from "../syntax.ts";

/** The library's checks, Vitest's tests, and fast-check's properties. */
const CHECK = /^(check(Expect|Within|Error|Satisfied|Program)|expect|test|it|assert)$/;

/** Asks for a check or a test that calls each function. It may be in any file of the program. */
export const example: Rule = (compiler, node) => {
  const designed = asDesigned(compiler, node);
  if (designed === undefined || designed.label === node) return undefined;
  const { name, declaration, label } = designed;
  if (triedIn(compiler).has(declaration)) return undefined;
  const args = designed.node.parameters.map(() => "…").join(", ");
  return {
    at: label,
    message: `Step 3 (examples): ${name} has no example. Work one out by hand, and write it under the function: checkExpect(${name}(${args}), …);`,
  };
};

const tried = new WeakMap<TS.Program, ReadonlySet<TS.Node>>();

/** The declarations of all that the program's checks and tests call. */
function triedIn(compiler: Compiler): ReadonlySet<TS.Node> {
  const { program } = compiler;
  const found = tried.get(program) ?? calledBy(compiler, checksIn(compiler));
  tried.set(program, found);
  return found;
}

/** Each check of the program. A test file is one from top to bottom, with its helpers. */
function checksIn(compiler: Compiler): readonly TS.Node[] {
  const { ts, program } = compiler;
  const isCheck = (node: TS.Node): boolean =>
    ts.isCallExpression(node) && CHECK.test(calledName(compiler, node.expression));
  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file))
    .flatMap((file) => (isTestFile(file.fileName) ? file : nodesIn(file).filter(isCheck)));
}

/** The name of a function as its package has it, however it was imported. */
function calledName(compiler: Compiler, callee: TS.Node): string {
  const { ts } = compiler;
  if (ts.isPropertyAccessExpression(callee)) {
    const owner = declarationOf(compiler, callee.expression);
    const isPackage = owner && (ts.isNamespaceImport(owner) || ts.isImportClause(owner));
    return isPackage ? callee.name.text : "";
  }
  const declaration = declarationOf(compiler, callee);
  if (declaration === undefined) return ts.isIdentifier(callee) ? callee.text : "";
  return ts.isImportSpecifier(declaration)
    ? (declaration.propertyName ?? declaration.name).text
    : "";
}

/** What these checks call, also by way of a constant, as in `const after = tick(START)`. */
function calledBy(compiler: Compiler, checks: readonly TS.Node[]): ReadonlySet<TS.Node> {
  const { ts } = compiler;
  const called = new Set<TS.Node>();
  const code = new Set(checks); // the loop comes to what is added on the way
  for (const part of code) {
    for (const name of nodesIn(part).filter(ts.isIdentifier)) {
      const symbol = symbolOf(compiler, name);
      for (const declaration of (symbol && originOf(compiler, symbol).declarations) ?? []) {
        if (isCalled(compiler, name)) called.add(declaration);
        const value = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
        if (value && !isFunction(compiler, bare(compiler, value))) code.add(value);
      }
    }
  }
  return called;
}

/** Is this name called, or handed to a function that will call it, as `map` does? */
function isCalled({ ts }: Compiler, name: TS.Identifier): boolean {
  const { parent } = name;
  const use = ts.isPropertyAccessExpression(parent) && parent.name === name ? parent : name;
  return ts.isCallExpression(use.parent);
}
