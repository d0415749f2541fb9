// Better words for a file that cannot be read. There is no tree to trust, so these look at its text.
import ts from "typescript";
import { unpairedBracket } from "./brackets.ts";
import { habitOn } from "./habits.ts";
import type { Wording } from "./slip.ts";
import { unclosedBrace } from "./unclosed.ts";

/** What a word processor or a textbook has, and what a keyboard has for it. */
const PLAIN_CHARACTERS: Readonly<Record<string, string>> = {
  ...{ "“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "−": "-", "—": "-" },
  ...{ "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!==" },
};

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
  if (code === 1010) {
    const from = file.text.lastIndexOf("/*");
    return { message: "This comment never ends. Add */ after it.", from, to: from + 2 };
  }
  if (code === 1002) {
    return { message: 'A string on this line has no closing quote. Put " at both of its ends.' };
  }
  const from = unclosedBrace(diagnostic);
  const neverClosed = "This { is never closed. Add a } where its part of the code ends.";
  if (from !== undefined) return { message: neverClosed, from, to: from + 1 };
  return unpairedBracket(file, start) ?? habitOn(file, start) ?? missingPart(file, diagnostic);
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
  const expected =
    typeof messageText === "string" && /^'([^']+)'.* expected\.$/.exec(messageText)?.[1];
  if (!expected) return undefined;
  if (/^[)\]}]$/.test(found) && /^[,)\]]$/.test(expected)) {
    return {
      message: `This ${found} does not match the last bracket that is open. Close ( with ), [ with ] and { with }.`,
    };
  }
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
