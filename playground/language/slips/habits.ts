// What a line that cannot be read may have been meant as, in Racket, Python, Java or mathematics.
import type ts from "typescript";
import { AT_LEAST, camelCase, type Wording } from "./slip.ts";

const LOGIC: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!", mod: "%" };

/** What a line with a mistake in it may look like, without its strings, and what to say then. */
const HABITS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^\s*(#(?![tf]\b)|;+ *\w)/, () => "A comment starts with // here."],
  [
    /^\s*\(define\b|^\s*def \w/,
    () =>
      "Define a constant as const SIZE = 10; and a function as function double(n: number): number { return 2 * n; }",
  ],
  [
    /\b(?:const|let|function|type|interface) +(\w+(?:-\w+)+\??|\w+\?|\w+(?: \w+)+(?= *[=(:]))/,
    (name) => `A name has no -, ? or space in it. Write ${camelCase(name)}.`,
  ],
  [
    /\b(?:const|let|function) +(\d+)(\w*)/,
    (digits, rest) => `A name cannot start with a digit. Write ${rest || "n"}${digits}.`,
  ],
  [/\bconst +(\w+) *===?/, (name) => `A definition has one =. Write const ${name} = ….`],
  [/\bconst *=/, () => "A constant needs a name, as in const SIZE = 10;"],
  [
    /\bconst +(case|class|default|delete|function|in|new|return|switch|this) *[=:]/,
    (word) => `The language keeps the word ${word} for itself. Write another name.`,
  ],
  [/^function *\(/, () => "A function needs a name, as in function double(n: number): number {"],
  [
    /\bfunction +(\w+) *[:{]/,
    (name) => `A function's parameters go in ( ), even if it has none. Write function ${name}().`,
  ],
  [
    /\bfunction +\w+ *\(.*\) *: *\w+ *=/,
    () => "A function's body goes in { }, as in (…): number { return n + 1; }",
  ],
  [
    /\btype +\w+ *= *"" *(,|\|\||or\b)/,
    (word) => `Write | between the choices of a type, in place of “${word}”.`,
  ],
  [/\binterface +(\w+) *=/, (name) => `An interface has no =. Write interface ${name} { … }.`],
  [/\bfrom +([\w./-]+)/, (name) => `Put quotes round it: "${name}".`],
  [
    /\bcase +[\w"]+ *[-=]>|(?:^|switch *\(.*\) *\{) *"" *: *return\b/,
    () => 'Write a case as case "left": return …;',
  ],
  [
    /\belse *: *return\b/,
    () => "Write default: for the last case of a switch, and else { … } after an if.",
  ],
  [
    /\bfor +(\w+) +in\b/,
    (item) =>
      `To go through a list, write list.map((${item}) => …), or for (const ${item} of list) { … }.`,
  ],
  [
    /\bfor *\([^;()]*=[^;()]*,[^;()]*[<>]/,
    () => "Write ; between the three parts of a for, not a comma.",
  ],
  [
    /(\w+)\[(-?\w*):(-?\w*)\]/,
    (list, from, to) => `Write ${list}.slice(${from || 0}${to && `, ${to}`}).`,
  ],
  [/([!=])={3,}/, (sign) => `That is one = too many. Write ${sign}==.`],
  [/""[a-z]+\b[^']*'/, () => `A string with ' in it goes in double quotes, as in "it's".`],
  [
    /= *\{ *[\d"]+ *,/,
    () => "A list goes in [ ], as in [1, 2]. A record names its fields, as in { x: 1, y: 2 }.",
  ],
  [/\bif\b.*\bthen\b/, () => "There is no then. Write if (…) { … } else { … }."],
  [/(?:\breturn|=) +if\b/, () => "To choose between two values, write question ? yes : no."],
  [/\breturn +(\.\.\.\w+)/, (copy) => `A record needs { } round it. Write return { ${copy}, … }.`],
  [
    /(?:^|[{,]) *(\w+)\.(\w+) *:/,
    (whole, field) => `A field's name stands alone. Write ${field}:, not ${whole}.${field}:.`,
  ],
  [
    /(?:^|[{,]) *([a-z]+(?:-[a-z]+)+) *:/,
    (name) => `A name has no - in it. Write ${camelCase(name)}.`,
  ],
  [
    /\{ *\.\.\.(\w+), *(?:\w+\.)?(\w+) *([-+*/]) /,
    (whole, field, sign) => `Say which field it is. Write ${field}: ${whole}.${field} ${sign} ….`,
  ],
  [
    /\b(bigBang|playTogether) *\( *\w+ *:/,
    (name) => `${name} takes one record. Write ${name}({ initial: …, toDraw: … }).`,
  ],
  [/^\s*(console\.log|print) +["\w]/, () => "Put ( ) round what is printed. Write console.log(…)."],
  [/= *\d{1,3},0\d\d\b/, () => "A number has no commas in it. Write 1000."],
  [/\b(\d+)% *[;,)]/, (percent) => `Write ${percent} / 100, since % means a remainder.`],
  [/\b(elif|elseif|elsif)\b/, (word) => `Write else if, not ${word}.`],
  [/\belse *\(.*\) *\{/, () => "An else has no question of its own. Write else if (…)."],
  [
    /\b(if|switch|while) +(?:[^\s(][^()]*|[\w!.]+\([^()]*\)[^()]*)(?:$|\{|\breturn\b)/,
    (word) => `Put ( ) round what follows ${word}, as in ${word} (…) { … }.`,
  ],
  [/[\w)"] +(and|or|mod) +[\w("!]|\b(not) +\w/, (word) => `For “${word}”, write ${LOGIC[word]}.`],
  [/= ?< *[\w(]+ *[^\w>,\s]/, () => "Write <= for “at most”: the = comes second."],
  [/\b(?:if|while) *\(.*\.\w+ *=>/, () => AT_LEAST],
  [/<>|=\/=/, () => "Write !== for “is not”."],
  [
    /\bfunction\b.*\) *(->|=>)/,
    (arrow) => `Write : before the type of the result, not ${arrow}, as in (…): number {`,
  ],
  [
    /=> *\{ *(?:\.\.\.|\w+ *:)/,
    () => "A record after => needs ( ) round it, as in => ({ x: 1, y: 2 }).",
  ],
  [/->/, () => "An arrow is written =>, as in (n) => n + 1."],
  [
    /^(?!(?:if|for|while|switch|function)\b)([a-z]\w*) *\([^()]*\)(?: *: *[\w[\]]+)? *\{/,
    (name) => `A definition starts with function. Write function ${name}(…).`,
  ],
  [
    /\bfunction +\w+ *\((?:.*, *)?(number|string|boolean|int|[A-Z]\w*) +(\w+)/,
    (type, name) => `The name comes first, and then its type. Write ${name}: ${type}.`,
  ],
  [
    /^\s*(?:int|float|double|number|string|boolean|Image) +(\w+) *=/,
    (name) => `A definition starts with const. Write const ${name} = ….`,
  ],
  [
    /(?<![\w)\]] *)\(([-+*/<>]) +([\w.]+) +([\w.]+)\)/,
    (sign, a, b) => `The sign goes between its two parts. Write ${a} ${sign} ${b}.`,
  ],
  [
    /(?<![\w)\]>]|\b(?:if|while|switch|function \w+) +)\((?!(?:new|typeof|await|const|let)\b)([a-z][\w-]*\??) +(?!(?:as|in|of)\b)[\w"(]/i,
    (name) =>
      `A function's name goes before the (, with commas between its arguments. Write ${camelCase(name)}(…, …).`,
  ],
  [
    /(?<![\w.])(\d+)(?!e\d|n\b|x[\da-f]{2})([a-z]\w*)/i,
    (number, name) =>
      /^(px|deg|s|ms)$/.test(name)
        ? `A number has no unit. Write ${number}.`
        : `To multiply, write ${number} * ${name}.`,
  ],
  [/(?<!\.)\.\.(\w+)/, (name) => `To copy the parts of ${name}, write three dots: ...${name}.`],
];

/** Words for the line at this offset, if it has the look of a known mistake. */
export function habitOn(file: ts.SourceFile, offset: number): Wording | undefined {
  const { character } = file.getLineAndCharacterOfPosition(offset);
  const line = file.text
    .slice(offset - character, file.getLineEndOfPosition(offset))
    .slice(0, 300)
    .replace(/"[^"]*"|'[^']*'|`[^`]*`|(\/\/.*)/g, (_, comment) => (comment ? "" : '""'));
  for (const [pattern, say] of HABITS) {
    const parts: (string | undefined)[] | undefined = pattern.exec(line)?.slice(1);
    if (parts !== undefined) return { message: say(...parts.filter((part) => part !== undefined)) };
  }
  return undefined;
}
