import { asDesigned, type Rule } from "../syntax.ts";

/** Asks each function for the types of its parameters and of its result. */
export const signature: Rule = (compiler, node) => {
  const { ts } = compiler;
  if (node.kind === ts.SyntaxKind.AnyKeyword) {
    return {
      at: node,
      message:
        "Step 1 (data definition): any says nothing about the data. Name a type, or define one.",
    };
  }
  const designed = asDesigned(compiler, node);
  if (designed === undefined) return undefined;
  const { name, declaration, label } = designed;
  // `const tick: Handler = (world) => …` has its signature on the left.
  if (ts.isVariableDeclaration(declaration) && declaration.type !== undefined) return undefined;
  const untyped = designed.node.parameters
    .filter(({ type, initializer }) => type === undefined && initializer === undefined)
    .map((at) => ({ at, message: adviceOnParameter(at.getText()) }));
  const message = `Step 2 (signature): say what kind of data ${name} returns, after its parameters, as in (…): Image.`;
  return designed.node.type === undefined ? [...untyped, { at: label, message }] : untyped;
};

export function adviceOnParameter(parameter: string): string {
  return `Step 2 (signature): say what kind of data ${parameter} is, as in (${parameter}: number).`;
}
