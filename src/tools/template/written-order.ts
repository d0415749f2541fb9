import type TS from "typescript";
import { membersOf, originOf, type Compiler } from "./compiler.ts";

/**
 * The alternatives of a union in the order of its definition. The compiler keeps them in the order
 * in which it first met them anywhere, which would shuffle the cases of a traffic light.
 */
export function inWrittenOrder(compiler: Compiler, union: TS.Type): readonly TS.Type[] {
  const members = membersOf(compiler, union);
  const written = writtenIn(compiler, union.aliasSymbol);
  return [...new Set([...written.filter((type) => members.includes(type)), ...members])];
}

function writtenIn(compiler: Compiler, alias: TS.Symbol | undefined): readonly TS.Type[] {
  const { ts, checker } = compiler;
  const body = alias?.declarations?.find(ts.isTypeAliasDeclaration)?.type;
  if (body === undefined || !ts.isUnionTypeNode(body)) return [];
  return body.types.flatMap((node) => {
    const type = checker.getTypeFromTypeNode(node);
    const name = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
    const nested = name && type.isUnion() ? writtenIn(compiler, originOf(compiler, name)) : [];
    return [...nested, ...membersOf(compiler, type)];
  });
}
