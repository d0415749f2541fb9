// A bracket that is left out, or typed twice, is noticed only further down. To find its line, each
// way of mending the file is tried, beginning with those that agree best with its indentation.
import ts from "typescript";
import { nodesIn } from "../../../src/tools/lint/syntax.ts";
import type { Wording } from "./slip.ts";

const PARTNERS = new Map(Object.entries({ ")": "(", "]": "[", "}": "{" }));
const OPENERS = new Set(PARTNERS.values());

/** How many tokens before and after the complaint are suspected, and how many mendings are parsed. */
const [BEFORE, AFTER, MOST_TRIED] = [600, 60, 60];

/** A longer file would take too long to parse so often. */
const MOST_CHARACTERS = 50_000;

interface Token {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly indent: number;
  readonly isFirst: boolean;
}

/** Puts a bracket after a token, or takes the token out if there is no bracket to put. */
interface Mending {
  readonly index: number;
  readonly bracket?: string;
  /** Lower is likelier, among those that agree equally with the indentation. */
  readonly doubt: number;
}

/** The one bracket whose lack or excess makes the file unreadable at this offset, if there is one. */
export function unpairedBracket(file: ts.SourceFile, offset: number): Wording | undefined {
  if (file.text.length > MOST_CHARACTERS) return undefined;
  const tokens = tokensOf(file);
  const found = mendingsOf(tokens, offset)
    .map((mending) => ({ mending, misfits: read(mended(tokens, mending)).misfits }))
    .sort((a, b) => a.misfits - b.misfits || a.mending.doubt - b.mending.doubt)
    .filter(({ misfits }) => misfits < Infinity)
    .slice(0, MOST_TRIED)
    .find(({ mending }) => isReadable(file.text, tokens[mending.index] as Token, mending.bracket));
  return found && wordingOf(tokens, found.mending);
}

function tokensOf(file: ts.SourceFile): readonly Token[] {
  // Only the parser knows where a template or a regular expression ends.
  const literals = nodesIn(file).filter(
    (node) => ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node),
  );
  const ends = new Map(literals.map((node) => [node.getStart(file), node.end]));
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, file.text);
  const tokens: Token[] = [];
  while (scanner.scan() !== ts.SyntaxKind.EndOfFileToken) {
    const from = scanner.getTokenStart();
    const to = Math.max(from + 1, ends.get(from) ?? scanner.getTokenEnd());
    scanner.resetTokenState(to);
    const { line, character } = file.getLineAndCharacterOfPosition(from);
    const last = tokens.at(-1);
    const isFirst = last?.line !== line;
    const indent = isFirst ? character : last.indent;
    tokens.push({ text: file.text.slice(from, to), from, to, line, indent, isFirst });
  }
  return tokens;
}

function mendingsOf(tokens: readonly Token[], offset: number): readonly Mending[] {
  const count = (bracket: string): number => tokens.filter(({ text }) => text === bracket).length;
  const noticed = tokens.findLastIndex(({ to }) => to <= offset);
  return [...PARTNERS].flatMap(([closer, opener]) => {
    const surplus = count(opener) - count(closer);
    if (Math.abs(surplus) !== 1) return [];
    const [bracket, spare] = surplus > 0 ? [closer, opener] : [opener, closer];
    return tokens.flatMap((token, index): Mending[] => {
      if (index < noticed - BEFORE || index > noticed + AFTER) return [];
      const [next, distance] = [tokens[index + 1], Math.abs(index - noticed) / tokens.length];
      const opensLines = next?.isFirst === true && next.indent > token.indent;
      const isLikely = surplus > 0 || (opensLines && token.text !== bracket);
      const adding = { index, bracket, doubt: distance + (isLikely ? 0 : 2) };
      return token.text === spare ? [adding, { index, doubt: distance + 1 }] : [adding];
    });
  });
}

function mended(tokens: readonly Token[], { index, bracket }: Mending): readonly Token[] {
  const [token, next] = [tokens[index] as Token, tokens[index + 1]];
  if (bracket === undefined) return tokens.toSpliced(index, 1);
  // Before a line such as `;`, a closing bracket has been left out of that line.
  const begins = next?.isFirst === true && /^[;,)\]}]$/.test(next.text) && PARTNERS.has(bracket);
  const isOnNext = begins && /^[;,]$/.test(token.text);
  const added = { ...(isOnNext ? next : { ...token, isFirst: false }), text: bracket };
  return tokens.toSpliced(index + 1, 0, added);
}

/** Pairs the brackets, and counts the lines whose indentation says otherwise. */
function read(tokens: readonly Token[]): { misfits: number; openers: Map<Token, Token> } {
  const open: Token[] = [];
  const openers = new Map<Token, Token>();
  let misfits = 0;
  for (const token of tokens) {
    const inner = open.at(-1);
    if (PARTNERS.has(token.text)) {
      if (!inner || inner.text !== PARTNERS.get(token.text)) return { misfits: Infinity, openers };
      if (token.isFirst && token.indent !== inner.indent) misfits += 1;
      openers.set(token, inner);
      open.pop();
      continue;
    }
    if (token.isFirst && inner !== undefined && token.indent <= inner.indent) misfits += 1;
    if (token.isFirst && inner === undefined && token.indent > 0) misfits += 1;
    if (OPENERS.has(token.text)) open.push(token);
  }
  return { misfits, openers };
}

function isReadable(text: string, { from, to }: Token, bracket: string | undefined): boolean {
  const tried = text.slice(0, bracket ? to : from) + (bracket ?? "") + text.slice(to);
  // The documented way to these diagnostics makes a whole program, at many times the cost.
  const file = ts.createSourceFile("tried.ts", tried, ts.ScriptTarget.Latest);
  return (file as unknown as { parseDiagnostics: unknown[] }).parseDiagnostics.length === 0;
}

function wordingOf(tokens: readonly Token[], mending: Mending): Wording {
  const { index, bracket } = mending;
  const { text, from, to } = tokens[index] as Token;
  if (bracket === undefined) {
    const partner = PARTNERS.get(text) ?? [...PARTNERS].find(([, it]) => it === text)?.[0];
    const message = `This ${text} has no ${partner} to go with it. Add that, or delete this.`;
    return { from, to, message };
  }
  const whole = mended(tokens, mending);
  const added = whole[index + 1] as Token;
  const opener = read(whole).openers.get(added);
  const place = { from: added.from, to: added.to };
  if (opener === undefined) {
    return {
      ...place,
      message: `A ${bracket} is missing on this line. Add it, most likely after ${text}`,
    };
  }
  const which = opener.line === added.line ? "" : ` of line ${opener.line + 1}`;
  const message = `A ${bracket} is missing on this line. Add it where the ${opener.text}${which} should close.`;
  return { ...place, message };
}
