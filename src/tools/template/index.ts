// Step 4 of the design recipe, by machine. Nothing here needs Node, so the playground uses it too.
import type TS from "typescript";
import { BigBangError } from "../../messages/errors.ts";
import { didYouMean, nearestName } from "../../messages/nearest-name.ts";
import type { Compiler } from "./compiler.ts";
import { functionsFor } from "./functions.ts";
import { createScope } from "./scope.ts";

/** The template for a data definition, as code that compiles at the end of the file. */
export function templateFor(
  ts: typeof TS,
  program: TS.Program,
  fileName: string,
  typeName: string,
): string {
  const compiler = compilerFor(ts, program, fileName);
  expectNoSyntaxError(compiler, fileName);
  const scope = createScope(compiler);
  const definition = scope.types.get(typeName);
  if (definition === undefined) {
    const own = dataDefinitionsIn(ts, program, fileName);
    const nearest = nearestName(typeName, [...own, ...scope.types.keys()]);
    const advice = didYouMean(nearest) || `. It defines ${own.join(", ") || "none"}.`;
    throw new BigBangError(`${fileName} has no type ${JSON.stringify(typeName)}${advice}`);
  }
  if (definition.declarations === undefined) {
    throw new BigBangError(`${fileName} imports ${typeName}, but that import cannot be found.`);
  }
  const functions = functionsFor({ ...compiler, scope }, definition, typeName).join("\n\n");
  const imports = scope.importsFor(functions).join("\n");
  return `${imports}\n\n${functions}\n`.trimStart();
}

/** The names of the types that a file defines, in order. */
export function dataDefinitionsIn(
  ts: typeof TS,
  program: TS.Program,
  fileName: string,
): readonly string[] {
  const names = compilerFor(ts, program, fileName)
    .file.statements.filter(
      (statement) =>
        ts.isTypeAliasDeclaration(statement) ||
        ts.isInterfaceDeclaration(statement) ||
        ts.isEnumDeclaration(statement) ||
        ts.isClassDeclaration(statement),
    )
    .flatMap(({ name }) => name?.text ?? []);
  return [...new Set(names)];
}

function compilerFor(ts: typeof TS, program: TS.Program, fileName: string): Compiler {
  const file = program.getSourceFile(fileName);
  if (file === undefined) throw new BigBangError(`${fileName} is not a TypeScript file.`);
  return { ts, program, checker: program.getTypeChecker(), file };
}

/** Past a syntax error the compiler guesses, and a template made from a guess would mislead. */
function expectNoSyntaxError({ ts, program, file }: Compiler, fileName: string): void {
  const [error] = program.getSyntacticDiagnostics(file);
  if (error === undefined) return;
  const line = file.getLineAndCharacterOfPosition(error.start).line + 1;
  const message = ts.flattenDiagnosticMessageText(error.messageText, " ");
  throw new BigBangError(`${fileName}, line ${line}: ${message}`);
}
