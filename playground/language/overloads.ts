// `simulate` and its kin have one overload for each kind of program. When a call fits neither,
// TypeScript complains of both at once, so the editor asks again with only the one that is meant.
import ts from "typescript";
import { nodesIn } from "../../src/tools/lint/syntax.ts";

/** The type of an overload's first parameter. */
export type ProgramKind = "Program" | "SharedProgram";

/** A call of one of those functions, and the kind of program that it is given. */
export interface OverloadedCall {
  readonly from: number;
  readonly to: number;
  readonly kind: ProgramKind;
}

/** Such calls in a file, each before those that are inside it. */
export function overloadedCallsIn(checker: ts.TypeChecker, file: ts.SourceFile): OverloadedCall[] {
  const isShared = (argument: ts.Node): boolean => {
    const type = checker.getTypeAtLocation(argument);
    return ["players", "initial"].every((field) => type.getProperty(field));
  };
  return nodesIn(file)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => {
      const signatures = checker.getTypeAtLocation(expression).getCallSignatures();
      return hasBothKinds(signatures.map((signature) => signature.getDeclaration()));
    })
    .map((call): OverloadedCall => ({
      from: call.getStart(),
      to: call.end,
      kind: call.arguments.some(isShared) ? "SharedProgram" : "Program",
    }))
    .sort((a, b) => a.from - b.from);
}

/** The kind of program in the innermost of these calls that holds this offset. */
export function kindAt(calls: readonly OverloadedCall[], offset = 0): ProgramKind | undefined {
  return calls.findLast(({ from, to }) => from <= offset && offset < to)?.kind;
}

/** A file of the library, without its overloads for the other kind of program. */
export function keepingOverloads(kind: ProgramKind, text: string): string {
  const file = ts.createSourceFile("library.ts", text, ts.ScriptTarget.Latest, true);
  const functions = file.statements.filter(ts.isFunctionDeclaration).filter(({ body }) => !body);
  return functions
    .filter((one) => kindOf(one) !== kind)
    .filter((one) => hasBothKinds(functions.filter(({ name }) => name?.text === one.name?.text)))
    .reduceRight((rest, { pos, end }) => rest.slice(0, pos) + rest.slice(end), text);
}

function hasBothKinds(overloads: readonly (ts.SignatureDeclaration | undefined)[]): boolean {
  const kinds = overloads.map(kindOf);
  return kinds.includes("Program") && kinds.includes("SharedProgram");
}

function kindOf(overload: ts.SignatureDeclaration | undefined): string | undefined {
  const type = overload?.parameters[0]?.type;
  return type && ts.isTypeReferenceNode(type) ? type.typeName.getText() : undefined;
}
