// Better words for a list that is taken for one of its items, and for a loop over one.
import ts from "typescript";
import { asMethodCall, nodesIn, quoted } from "../../../src/tools/lint/syntax.ts";
import { UNKNOWN_NAME } from "./names.ts";
import { replacing, valueOf, wantedAt, type Complaint, type Slip, type Wording } from "./slip.ts";
import { MISMATCH } from "./values.ts";

/** TypeScript's numbers for arithmetic on what is no number. */
const ARITHMETIC = [2362, 2363, 2365];

export const LIST_SLIPS: readonly Slip[] = [
  [UNKNOWN_NAME, undeclaredItem],
  [[...MISMATCH, ...ARITHMETIC, 2339, 7015], loopOverPositions],
  [[...MISMATCH, ...ARITHMETIC, 2769], reduceWithNoStart],
  [MISMATCH, listForItem],
  [
    [4104],
    () =>
      "This list is readonly, and the type that is wanted is not. Write readonly before that type, as in readonly number[].",
  ],
];

/** `for (x of list)`. */
function undeclaredItem({ node }: Complaint): string | undefined {
  const name = node.getText();
  const loop = ts.findAncestor(
    node,
    (it) =>
      (ts.isForOfStatement(it) || ts.isForInStatement(it)) && it.initializer.getText() === name,
  );
  return loop && `${name} is not defined. Write for (const ${name} of …).`;
}

/** `for (const x in list)`, which is Python's way to go through the items. */
function loopOverPositions({ checker, node }: Complaint): string | undefined {
  const loop = ts.findAncestor(node, ts.isForInStatement);
  if (!loop || !checker.isArrayLikeType(checker.getTypeAtLocation(loop.expression))) return;
  const head = loop.initializer.getText();
  const isItem = (it: ts.Node): boolean => ts.isIdentifier(it) && head.endsWith(` ${it.text}`);
  if (!nodesIn(node.parent).some(isItem)) return undefined;
  return `in gives a list's positions, as strings. For its items, write for (${head} of ${quoted(loop.expression, "…")}).`;
}

/** `balls.reduce((total, ball) => total + ball.x)`, which starts from the first ball. */
function reduceWithNoStart(complaint: Complaint): string | undefined {
  const { checker, node } = complaint;
  const found = ts.findAncestor(
    valueOf(node),
    (it) => asMethodCall(complaint, it)?.method === "reduce",
  );
  const call = found && asMethodCall(complaint, found);
  const item = call && checker.getTypeAtLocation(call.object).getNumberIndexType();
  if (call?.args.length !== 1 || !item || item.flags & ts.TypeFlags.NumberLike) return undefined;
  return "reduce needs a value to start from. Write it after the function, as in list.reduce(…, 0).";
}

/** `overlay(images)`, or `balls.map(draw)` for one picture. */
function listForItem(complaint: Complaint): Wording | string | undefined {
  const { checker, node } = complaint;
  const value = valueOf(node);
  const [given, wanted] = [checker.getTypeAtLocation(value), wantedAt(complaint, value)];
  const item = checker.isArrayLikeType(given) ? given.getNumberIndexType() : undefined;
  if (!item || !wanted || !checker.isTypeAssignableTo(item, wanted)) return undefined;
  const { parent } = value;
  const signature = ts.isCallExpression(parent) ? checker.getResolvedSignature(parent) : undefined;
  const first = signature?.declaration?.parameters[0];
  if (first && ts.isParameter(first) && first.dotDotDotToken) {
    const message = `This is a list, and its items are needed. Write ...${quoted(value, "list")}, with three dots.`;
    return replacing(value, `...${value.getText()}`, message);
  }
  return checker.typeToString(wanted) === "Image"
    ? "This is a list of images, and one image is needed. Join them, as in overlay(...images), or place each with reduce."
    : undefined;
}
