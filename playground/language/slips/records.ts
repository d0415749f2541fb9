// Better words for a record that is made, taken apart or looked into in another language's way.
import ts from "typescript";
import { quoted } from "../../../src/tools/lint/syntax.ts";
import { replacing, type Complaint, type Slip, type Wording } from "./slip.ts";

export const RECORD_SLIPS: readonly Slip[] = [
  [[2488], takenAsList],
  [[2300, 7031], untypedPattern],
  [[2353], uncopied],
  [[2693], takenAsClass],
  [[7053], lookup],
  [[1117], ({ node }) => `This record has ${node.getText()} twice. Delete one.`],
  [[2683], () => "There is no this here. Write the name of a parameter, as in world.score."],
];

function fieldsOf(type: ts.Type): readonly string[] {
  return type.flags & ts.TypeFlags.Object ? type.getProperties().map(({ name }) => name) : [];
}

/** `const [x, y] = ball`. */
function takenAsList({ checker, node }: Complaint): string | undefined {
  if (!ts.isArrayBindingPattern(node)) return undefined;
  const { parent } = node;
  const whole = (ts.isVariableDeclaration(parent) && parent.initializer) || parent;
  const fields = fieldsOf(checker.getTypeAtLocation(whole)).slice(0, node.elements.length);
  if (fields.length === 0) return undefined;
  return `[ ] takes a list apart, and this is a record. Write { ${fields.join(", ")} }.`;
}

/** `function f({ x, y })` and `function f({ x: number, y: number })`. */
function untypedPattern({ node }: Complaint): Wording | undefined {
  const parameter = ts.findAncestor(node, ts.isParameter);
  if (!parameter || parameter.type || !ts.isObjectBindingPattern(parameter.name)) return undefined;
  const fields = parameter.name.elements.map((it) => (it.propertyName ?? it.name).getText());
  const message = `Step 2 (signature): the record's type goes after its fields, as in ({ ${fields.join(", ")} }: World).`;
  return { message, from: parameter.getStart(), to: parameter.end };
}

/** `{ ball, x: 1 }`. */
function uncopied({ checker, node }: Complaint): Wording | undefined {
  if (!ts.isShorthandPropertyAssignment(node.parent)) return undefined;
  const wanted = checker.getContextualType(node.parent.parent);
  if (!wanted || !checker.isTypeAssignableTo(checker.getTypeAtLocation(node), wanted)) return;
  const name = node.getText();
  return replacing(
    node,
    `...${name}`,
    `To copy the parts of ${name}, write three dots: ...${name}.`,
  );
}

/** `new Ball(1, 2)` and `it instanceof Ball`. */
function takenAsClass({ node }: Complaint): string | undefined {
  const { parent } = node;
  if (ts.isNewExpression(parent)) {
    return `A record is made without new. Write its fields, as in { x: 1, y: 2 }.`;
  }
  const isAsked = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "instanceof";
  return isAsked
    ? `instanceof cannot tell one record from another. Give each a kind, and write ${quoted(parent.left, "it")}.kind === "…".`
    : undefined;
}

/** `MOVES[key]`, where the table lacks some keys, and `posn[1, 2]`. */
function lookup({ checker, node }: Complaint): string | undefined {
  if (!ts.isElementAccessExpression(node)) return undefined;
  const [name, table] = [quoted(node.expression, "…"), checker.getTypeAtLocation(node.expression)];
  if (table.getCallSignatures().length > 0) return `A call has ( ), not [ ]. Write ${name}(…).`;
  const key = checker.typeToString(checker.getTypeAtLocation(node.argumentExpression));
  if (fieldsOf(table).length === 0 || !/^[a-z]\w*$/i.test(key)) return undefined;
  return `${name} may have no such field. Give it the type Partial<Record<${key}, …>>, and write ?? and a value for when it has none.`;
}
