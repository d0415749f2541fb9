// Makes a student's file hand its definitions and its checks to the hooks of trial.ts.
import type TS from "typescript";
import { createNames } from "../coverage/names.ts";
import { holds } from "../coverage/syntax.ts";
import { HOOKS } from "./trial.ts";

type Edit = readonly [from: number, to: number, text: string];

/** The same TypeScript on the same lines, with hooks. A tool then compiles it as it does any other. */
export function withHooks(ts: typeof TS, file: string, text: string): string {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const names = createNames(ts);
  const edits: Edit[] = [];
  const insert = (at: number, code: string): void => void edits.push([at, at, code]);

  function define(name: string, value: TS.Node): string {
    return `${HOOKS}.define(${JSON.stringify(name)}, ${String(isStub(ts, value))}, `;
  }

  /** The names that a check uses, each as its own file exports it. The `x` of `posn.x` is none. */
  function usedIn(node: TS.Node, found = new Set<string>()): ReadonlySet<string> {
    const { name } = node.parent as Partial<TS.NamedDeclaration>;
    const isUse = name !== node || ts.isShorthandPropertyAssignment(node.parent);
    const used = names.importOf(node)?.name ?? (ts.isIdentifier(node) ? node.text : undefined);
    if (isUse && used !== undefined) found.add(used);
    ts.forEachChild(node, (child) => void usedIn(child, found));
    return found;
  }

  /** `checkExpect(a, b)` becomes `check({ … }, checkExpect, () => [a, b])`. */
  function hookCheck(call: TS.CallExpression): void {
    const { specifier, name } = names.importOf(call.expression) ?? {};
    const isExample = specifier === "big-bang-ts";
    const waits = holds(ts, call, (it) => ts.isAwaitExpression(it) || ts.isYieldExpression(it));
    if (isExample && !waits) {
      const line = source.getLineAndCharacterOfPosition(call.getStart()).line + 1;
      const site = { file, line, check: name, uses: [...usedIn(call)] };
      insert(call.getStart(), `${HOOKS}.check(${JSON.stringify(site)}, `);
      const between = text.slice(call.expression.end, call.arguments.pos);
      edits.push([
        call.expression.end,
        call.arguments.pos,
        `, () => [${between.replace(/./g, "")}`,
      ]);
      insert(call.end - 1, "]");
    } else if (ts.isExpressionStatement(call.parent)) {
      insert(call.getStart(), "false && "); // a property is no example, and takes long
    }
  }

  function visit(node: TS.Node): void {
    const isTopLevel = ts.isVariableDeclaration(node) && node.parent.parent.parent === source;
    const value = isTopLevel && ts.isIdentifier(node.name) ? node.initializer : undefined;
    if (isTopLevel && value) insert(value.getStart(), define(node.name.getText(), value));
    if (ts.isCallExpression(node) && names.isCheck(node)) hookCheck(node);
    else ts.forEachChild(node, visit);
    if (value) insert(value.end, ")");
  }

  // A function declaration is there from the start, so that is where it is replaced.
  for (const node of source.statements.filter(ts.isFunctionDeclaration)) {
    const name = node.body && node.name?.text;
    if (name !== undefined) insert(0, `${name} = ${define(name, node)}${name}); `);
  }
  visit(source);
  const pieces = edits.map(([from, , code], n) => text.slice(edits[n - 1]?.[1], from) + code);
  return pieces.join("") + text.slice(edits.at(-1)?.[1]);
}

/** Is this a function that has parameters, and uses none of them or only gives one back? */
function isStub(ts: typeof TS, node: TS.Node): boolean {
  const isFunction =
    ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node) || ts.isArrowFunction(node);
  if (!isFunction || node.body === undefined || node.parameters.length === 0) return false;
  const isParameter = (used: TS.Node): boolean =>
    ts.isIdentifier(used) &&
    node.parameters.some(({ name }) =>
      name
        .getText()
        .split(/[^\w$]+/)
        .includes(used.text),
    );
  const mentions = (part: TS.Node): boolean =>
    isParameter(part) || ts.forEachChild(part, mentions) === true;
  const givesBack = (part: TS.Node | undefined): boolean => {
    if (part === undefined) return false;
    if (ts.isBlock(part)) return givesBack(part.statements[0]);
    const wraps = [ts.isReturnStatement, ts.isParenthesizedExpression, ts.isAsExpression];
    if (wraps.some((test) => test(part))) return givesBack((part as TS.ReturnStatement).expression);
    // The `x` of `({ x }) => x` is a field, and to select one may be the whole job.
    return ts.isIdentifier(part) && node.parameters.some((it) => it.name.getText() === part.text);
  };
  return !mentions(node.body) || givesBack(node.body);
}
