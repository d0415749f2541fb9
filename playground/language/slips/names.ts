// Better words for a name that is not known, or is put to the wrong use.
import ts from "typescript";
import { adviceOnChange, INSTEAD } from "../../../src/tools/lint/rules/no-mutation.ts";
import { adviceOnParameter } from "../../../src/tools/lint/rules/signature.ts";
import { nodesIn, quoted } from "../../../src/tools/lint/syntax.ts";
import { nearestName } from "../../../src/messages/nearest-name.ts";
import { racketHabit } from "../../../src/world/guards/other-fields.ts";
import { LIBRARY } from "../service.ts";
import {
  alternativesOf,
  AT_LEAST,
  camelCase,
  replacing,
  stringsOf,
  wantedAt,
  type Complaint,
  type Slip,
  type Wording,
} from "./slip.ts";

/** TypeScript's numbers for "Cannot find name" and "has no exported member", with their variants. */
export const UNKNOWN_NAME = [2304, 2552];
export const UNKNOWN_EXPORT = [2305, 2724];

/** Our word for one of another language. */
const VALUES = new Map([
  ...Object.entries({
    True: "true",
    False: "false",
    None: "undefined",
    empty: "[]",
    pi: "Math.PI",
  }),
  ...Object.entries({ print: "console.log", display: "console.log", math: "Math", PI: "Math.PI" }),
  ...Object.entries({ str: "String", numberToString: "String", equal: "isEqual" }),
  ...Object.entries({ sin: "sinDegrees", cos: "cosDegrees", makePosn: "posn" }),
  ...["sqrt", "abs", "min", "max", "floor", "round"].map((it) => [it, `Math.${it}`] as const),
]);

const TYPES = new Map([
  ...["int", "integer", "float", "double", "num", "real", "natural"].map(
    (it) => [it, "number"] as const,
  ),
  ...Object.entries({ str: "string", bool: "boolean", image: "Image", scene: "Image" }),
  ...Object.entries({ key: "KeyEvent", keyboardevent: "KeyEvent", mouseevent: "MouseAction" }),
]);

/** What to write in place of a call of a function that other languages have. */
const CALLS = new Map([
  ...Object.entries({ len: "list.length", length: "list.length", isEmpty: "list.length === 0" }),
  ...Object.entries({ first: "list[0]", rest: "list.slice(1)", cons: "[item, ...list]" }),
  ...Object.entries({ list: "[a, b, c]", append: "[...a, ...b]", stringAppend: "a + b" }),
  ...Object.entries({ map: "list.map(f)", filter: "list.filter(f)", not: "!question" }),
  ...Object.entries({ add1: "n + 1", sub1: "n - 1", modulo: "a % b", remainder: "a % b" }),
  ...["contains", "member"].map((it) => [it, "list.includes(item)"] as const),
  ["last", "list.at(-1)"],
  ["random", "withRandom(world.seed, (random) => random.int(0, 3))"],
]);

const LIST_TYPE =
  "The type of a list names its items. Write readonly number[], for one of numbers.";

export const NAME_SLIPS: readonly Slip[] = [
  [UNKNOWN_NAME, unquoted],
  [UNKNOWN_NAME, hyphenated],
  [UNKNOWN_NAME, fieldOfParameter],
  [UNKNOWN_NAME, outOfScope],
  [UNKNOWN_EXPORT, exportedElsewhere],
  [[...UNKNOWN_NAME, ...UNKNOWN_EXPORT], foreign],
  [[...UNKNOWN_NAME, 18004], undefinedName],
  [UNKNOWN_EXPORT, unknownExport],
  [[2339, 2551], unknownField],
  [[2307], unknownModule],
  [[1141], ({ node }) => `Put quotes round it: "${node.getText()}".`],
  [
    [1192, 2613],
    ({ node }) =>
      ts.isImportClause(node.parent)
        ? `Put { } round the name. Write import { ${node.getText()} }.`
        : undefined,
  ],
  [[2314], ({ node }) => (/^(Readonly)?Array$/.test(node.getText()) ? LIST_TYPE : undefined)],
  [
    [7008],
    ({ node }) =>
      `Say what kind of data this field is, as in ${node.getText().replace(/\W+$/, "")}: number.`,
  ],
  [
    [18016],
    ({ node }) =>
      /^#(t|f|true|false)$/.test(node.getText())
        ? "Write true or false, with no #."
        : `Put quotes round it: "${node.getText()}".`,
  ],
  [[7006, 2872], atLeast],
  [
    [2459],
    ({ node }) => `Write export before the definition of ${node.getText()}, in its own file.`,
  ],
  [
    [2448, 2454],
    ({ node }) =>
      `${node.getText()} is used before it has a value. Define it with const above this line.`,
  ],
  [
    [2300, 2393, 2451, 2440],
    ({ node }) => `${node.getText()} is defined or imported twice. Rename one, or delete it.`,
  ],
  [
    [2588],
    ({ node }) =>
      `${node.getText()} is a constant, and cannot change. Return the new value, or give it a new name with const.`,
  ],
  [[2540], ({ node }) => adviceOnChange(`{ ...${wholeOf(node)}, ${node.getText()}: … }`)],
  [[2542], () => adviceOnChange("list.with(index, item)")],
  [
    [2693],
    ({ node }) =>
      `${node.getText()} is a kind of data, and a value is needed here. Write one, such as 3, "red" or { x: 1, y: 2 }.`,
  ],
  [
    [2749],
    ({ node }) =>
      otherType(node) ??
      `${node.getText()} is a value, and a type is needed here. Write one, such as number or Image.`,
  ],
  [[7006], ({ node }) => adviceOnParameter(node.getText())],
];

/** `if (x => 3)`, which is read as a function. */
function atLeast({ node }: Complaint): Wording | undefined {
  const arrow = ts.findAncestor(node, ts.isArrowFunction);
  const isAsked = arrow && (ts.isIfStatement(arrow.parent) || ts.isWhileStatement(arrow.parent));
  if (!isAsked) return undefined;
  return replacing(arrow.equalsGreaterThanToken, ">=", AT_LEAST);
}

function wholeOf({ parent }: ts.Node): string {
  return ts.isPropertyAccessExpression(parent) ? quoted(parent.expression, "world") : "world";
}

/** `circle(8, solid, red)`. */
function unquoted(complaint: Complaint): Wording | undefined {
  const { node } = complaint;
  const name = node.getText();
  const meant = stringsOf(wantedAt(complaint, node)).find(
    (it) => it === name.toLowerCase() || it === name,
  );
  // A name in capitals is a constant that is yet to be defined.
  if (meant === undefined || /^[A-Z_]{2,}$/.test(name)) return undefined;
  return replacing(
    node,
    `"${meant}"`,
    `Put quotes round it: "${meant}". Without them, ${name} is a name, and is not defined.`,
  );
}

/** `image-width(BALL)`, which is read as a subtraction. */
function hyphenated({ file, node }: Complaint): Wording | undefined {
  const start = Math.max(0, node.getStart() - 40);
  const found = [
    ...file.text.slice(start, node.end + 40).matchAll(/[a-z]\w+(-[a-z]\w*)+(?=\()/g),
  ].find(
    ({ 0: name, index }) =>
      start + index <= node.getStart() && node.end <= start + index + name.length,
  );
  if (found === undefined) return undefined;
  const [from, replacement] = [start + found.index, camelCase(found[0])];
  const message = `A name has no - in it. Write ${replacement}.`;
  return { message, from, to: from + found[0].length, replacement };
}

/** `x` for `ball.x`. */
function fieldOfParameter({ checker, node }: Complaint): Wording | undefined {
  const name = node.getText();
  const owner = checker
    .getSymbolsInScope(node, ts.SymbolFlags.FunctionScopedVariable)
    .filter(({ valueDeclaration }) => valueDeclaration && ts.isParameter(valueDeclaration))
    .find((parameter) => checker.getTypeOfSymbol(parameter).getProperty(name) !== undefined);
  if (owner === undefined || (ts.isCallExpression(node.parent) && node.parent.expression === node))
    return undefined;
  const whole = `${owner.name}.${name}`;
  return replacing(node, whole, `${name} is a field of ${owner.name}. Write ${whole}.`);
}

/** A constant that is used after the `}` of the block that defines it. */
function outOfScope({ file, node }: Complaint): string | undefined {
  const [name, owner] = [node.getText(), ts.findAncestor(node, ts.isFunctionLike)];
  const earlier = (owner ? nodesIn(owner) : []).find(
    (it) => ts.isVariableDeclaration(it) && it.name.getText() === name && it.end < node.pos,
  );
  if (earlier === undefined) return undefined;
  const line = 1 + file.getLineAndCharacterOfPosition(earlier.getStart()).line;
  return `The ${name} of line ${line} is known only inside its { }. Define it before them, as in const ${name} = question ? yes : no;`;
}

/** A word of Racket's, Python's or Java's. */
function foreign({ node }: Complaint): Wording | string | undefined {
  const [name, { parent }] = [node.getText(), node];
  if (ts.isTypeReferenceNode(parent))
    return /^(list|array)$/i.test(name) ? LIST_TYPE : otherType(node);
  const isImported = ts.isImportSpecifier(parent);
  const ours = VALUES.get(name);
  if (ours !== undefined && !isImported)
    return replacing(node, ours, `Write ${ours}, not ${name}.`);
  const isCalled = isImported || (ts.isCallExpression(parent) && parent.expression === node);
  const instead = ours ?? (isCalled || name === "random" ? CALLS.get(name) : undefined);
  const habit = instead ? `In its place, write ${instead}.` : isCalled && racketHabit(name);
  return habit ? `There is no ${name} here. ${habit}` : undefined;
}

function otherType(node: ts.Node): Wording | undefined {
  const [name, ours] = [node.getText(), TYPES.get(node.getText().toLowerCase())];
  return ours === undefined || ours === name
    ? undefined
    : replacing(node, ours, `Write ${ours}, not ${name}.`);
}

function undefinedName(complaint: Complaint): Wording | string {
  const { node, said } = complaint;
  const [name, { parent }] = [node.getText(), node];
  const meant = /Did you mean '(.*)'/.exec(said)?.[1];
  if (meant !== undefined)
    return replacing(node, meant, `${name} is not defined. Did you mean ${meant}?`);
  if (ts.isTypeReferenceNode(parent)) {
    const isWord = ts.isUnionTypeNode(parent.parent) && /^[a-z]/.test(name);
    if (isWord) return replacing(node, `"${name}"`, `Put quotes round it: "${name}".`);
    return `${name} is not defined. Define it: type ${name} = …;`;
  }
  const isLabel =
    ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.getText() === "=";
  if (isLabel && ts.isCallExpression(parent.parent)) {
    return `Arguments go in order, with no names. Delete “${name} =”.`;
  }
  if (ts.isCallExpression(parent) && parent.expression === node) {
    return `${name} is not defined. Check its spelling, or define it: function ${name}(…) { … }`;
  }
  const isText = alternativesOf(wantedAt(complaint, node)).some(
    ({ flags }) => flags & ts.TypeFlags.String,
  );
  const otherwise = isText ? ` If it is text, put quotes round it: "${name}".` : "";
  return `${name} is not defined. Define it: const ${name} = …;${otherwise}`;
}

function unknownField({ checker, node }: Complaint): Wording | string | undefined {
  const { parent } = node;
  const isAccess = ts.isPropertyAccessExpression(parent);
  if (!isAccess && !ts.isBindingElement(parent)) return undefined;
  const [name, whole] = [
    node.getText(),
    isAccess ? quoted(parent.expression, "this") : "this record",
  ];
  const type = checker.getTypeAtLocation(isAccess ? parent.expression : parent.parent);
  if (/^(equals?|isEqual)$/.test(name)) return `To compare, write isEqual(${whole}, …).`;
  if (checker.typeToString(type) === "Image") {
    const isSize = /^(width|height)$/.test(name);
    if (isSize) return `An image has no fields. Write ${camelCase(`image-${name}`)}(${whole}).`;
    return `An image has no fields. Give it to a function, as in rotate(45, ${whole}).`;
  }
  if (checker.typeToString(type) === "KeyEvent" && /^(key|code|keyCode)$/.test(name)) {
    return `${whole} is the key's name already. Write just ${whole}, as in ${whole} === "left".`;
  }
  if (checker.isArrayLikeType(type)) {
    const instead = INSTEAD.get(name === "append" || name === "add" ? "push" : name);
    if (instead !== undefined) return adviceOnChange(instead);
    const ours = CALLS.get(name === "size" ? "length" : name)?.replace("list", () => whole);
    if (ours !== undefined) return `A list has no ${name}. Write ${ours}.`;
    if (type.getNumberIndexType()?.getProperty(name)) {
      return `${whole} is a list, and ${name} belongs to its items. Write ${whole}.map((item) => item.${name}), or take one item first.`;
    }
  }
  const having = alternativesOf(type).find((each) => each.getProperty(name));
  if (having !== undefined) {
    const [question] = having.getProperties().flatMap((field) => {
      const tag = checker.getTypeOfSymbol(field);
      return tag.isStringLiteral() ? `${whole}.${field.name} === "${tag.value}"` : [];
    });
    return `Only some kinds of ${whole} have ${name}. Ask which it is first: if (${question ?? `"${name}" in ${whole}`}) …`;
  }
  const fields = type.getApparentProperties().map((field) => field.name);
  const meant = nearestName(name, fields);
  if (meant !== undefined && name.length > 1) {
    return replacing(node, meant, `${whole} has no field ${name}. Did you mean ${meant}?`);
  }
  if (type.flags & ts.TypeFlags.NumberLike) {
    return `${whole} is a number, and has no field ${name}. Write just ${whole}, or make it a record.`;
  }
  const isListed = 0 < fields.length && fields.length <= 12;
  return isListed
    ? `${whole} has no field ${name}. Write one of ${fields.join(", ")}, or add ${name} to its data definition.`
    : undefined;
}

/** `import { join } from "big-bang-ts"`, where another part of the library has it. */
function exportedElsewhere({ checker, program, node }: Complaint): string | undefined {
  const name = node.getText();
  const imported = ts.findAncestor(node, ts.isImportDeclaration)?.moduleSpecifier;
  const parts = program.getSourceFile(LIBRARY)?.statements.filter(ts.isImportDeclaration) ?? [];
  const home = parts.find(({ moduleSpecifier }) => {
    const part = checker.getSymbolAtLocation(moduleSpecifier);
    return part && checker.tryGetMemberInModuleExports(name, part);
  });
  if (home === undefined || !imported?.getText().includes("big-bang-ts")) return undefined;
  return `${name} comes from another part of the library. Delete it here, and write import { ${node.parent.getText()} } from ${home.moduleSpecifier.getText()};`;
}

function unknownExport({ node, said }: Complaint): Wording | string {
  const start = `There is no ${node.getText()} to import from there.`;
  const meant = /Did you mean '(.*)'/.exec(said)?.[1];
  if (meant === undefined) return `${start} Check its spelling, or delete it.`;
  return replacing(node, meant, `${start} Did you mean ${meant}?`);
}

function unknownModule({ program, node }: Complaint): Wording | string | undefined {
  if (!ts.isStringLiteral(node)) return undefined;
  if (/^(big.?bang.*\/)?(tog\w+|universe)$/i.test(node.text)) {
    const ours = '"big-bang-ts/together"';
    return replacing(node, ours, `What several players need is in ${ours}. Write that.`);
  }
  if (/big.?bang|htdp/i.test(node.text)) return 'The library is called "big-bang-ts". Write that.';
  const own = program
    .getRootFileNames()
    .flatMap((path) => /^\/project\/(.*)/.exec(path)?.[1] ?? []);
  const meant = nearestName(`${node.text.replace(/^\.?\/|\.[jt]s$/g, "")}.ts`, own);
  if (meant === undefined || node.getSourceFile().fileName.split("/").length > 3) return undefined;
  return `There is no ${node.getText()} to import. Did you mean "./${meant}"?`;
}
