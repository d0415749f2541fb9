// Better words for a file that cannot be read. There is no tree to trust, so these look at its text.
import ts from "typescript";
import { unpairedBracket } from "./brackets.ts";
import { AT_LEAST, camelCase, type Wording } from "./slip.ts";
import { unclosedBrace } from "./unclosed.ts";

/** What a word processor or a textbook has, and what a keyboard has for it. */
const PLAIN_CHARACTERS: Readonly<Record<string, string>> = {
  ...{ "“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "−": "-", "—": "-" },
  ...{ "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!==" },
};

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
    /^(?!if|for|while|switch)([a-z]\w*) *\([^()]*\)(?: *: *[\w[\]]+)? *\{/,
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

/** What to say of a file's first syntax error, if there is better than TypeScript's words. */
export function rewordSyntax(diagnostic: ts.Diagnostic): Wording | undefined {
  const { file, start = 0, code } = diagnostic;
  if (file === undefined) return undefined;
  const character = file.text.charAt(start);
  const replacement = PLAIN_CHARACTERS[character];
  if (replacement !== undefined) {
    const message = `Code cannot have ${character} in it. Type ${replacement} in its place.`;
    return { message, from: start, to: start + 1, replacement };
  }
  if (code === 1002) {
    return { message: 'A string on this line has a quote at only one end. Add the other ".' };
  }
  const from = unclosedBrace(diagnostic);
  const neverClosed = "This { is never closed. Add a } where its part of the code ends.";
  if (from !== undefined) return { message: neverClosed, from, to: from + 1 };
  return unpairedBracket(file, start) ?? habitOn(file, start) ?? missingPart(file, diagnostic);
}

function habitOn(file: ts.SourceFile, offset: number): Wording | undefined {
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

/** What TypeScript expected belongs after the token before, which may be on an earlier line. */
function missingPart(file: ts.SourceFile, diagnostic: ts.Diagnostic): Wording | undefined {
  const { start = 0, code, messageText } = diagnostic;
  const before = file.text.slice(Math.max(0, start - 2000), start);
  const last = [
    ...before.matchAll(/\/\/.*|\/\*[^]*?\*\/|("[^"\n]*"|[\w$.]+|[-+*/<>=!&|]+|\S)/g),
  ].findLast((match) => match[1]);
  if (last === undefined) return undefined;
  const from = start - before.length + last.index;
  const [word, found] = [last[0], file.text.charAt(start)];
  const after = (message: string): Wording => ({ message, from, to: from + word.length });
  if (code === 1109) {
    return found === "."
      ? { message: "Write the answer in place of these dots." }
      : after(`Something is missing after ${word}. Write a value there.`);
  }
  if (code === 1128 && file.text.startsWith("else", start)) {
    return {
      message: "This else follows no if. Put { } round the if's lines, with no ; after them.",
    };
  }
  const expected = typeof messageText === "string" && /^'(.+)' expected\.$/.exec(messageText)?.[1];
  if (!expected) return undefined;
  if (expected === "," && found === ";") {
    return {
      message: "Write , here, not ;. Commas go between the parts of a record, a list or a call.",
    };
  }
  if (expected === ":" && /\?[^;:]*$/.test(before)) {
    return after(`A ? needs both answers. After ${word}, add : and the answer for “no”.`);
  }
  if (!(expected in NAMES))
    return after(`Something is missing after ${word}. Add ${expected} there.`);
  return after(`Something is missing after ${word}. Is it ${NAMES[expected]}? Add it there.`);
}

const NAMES: Readonly<Record<string, string>> = {
  ",": "a comma",
  ":": "a colon",
  ";": "a semicolon, or a sign such as +",
};
