import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { asDesigned, type Designed, type Rule } from "../syntax.ts";

/** Comments that speak to a tool, or have no words. */
const NO_PURPOSE = /^[\s*]*(eslint|@ts-|prettier-|TODO|FIXME|[^\p{L}]*$)/u;

/** Lines of a comment that stand where a purpose should, and what each is. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [
    /^\W*(todo\b|to[ -]do\W*(:|$)|fix ?me\b|tbd\b|xxx\b|wip\b)|^\W*(purpose|comment|like this|(write |add |your )?(a |the )?purpose( statement)? (goes )?here)\W*$/i,
    "only puts the work off",
  ],
  [/^The template for |^Each \[\.\.\.\] holds/, "is the template's own"],
  [
    /^(export )?((const|let|var|type) [\w$]+ ?[:=]|function [\w$]+ ?\(|import .* from )|^(if|for|while|switch) ?\(.*[{;)]$|^[\w$.]+\(.*\)[;,]?$|^(return\b|[\w$.]+ [-+]?= ).*;$|^return [\w$.]+( ?[-+*/] ?[\w$.]+)*$|^(case \S+|default):|^\}|\{$|^\([^()]*\)(: \S+)? ?=> /,
    "is code",
  ],
  [
    /^([\w$-]+ ?: ?)?((number|string|boolean|[A-Z]\w*)(\[\])?,? )+[-=]> ?\w+(\[\])?$/,
    "is only a signature",
  ],
];

/** Asks for a comment above each function. */
export const purpose: Rule = (compiler, node) => {
  const designed = asDesigned(compiler, node);
  if (designed === undefined || commentsAbove(compiler, designed).length > 0) return undefined;
  return {
    at: designed.label,
    message: `Step 2 (purpose): say what ${designed.name} computes, in a comment just above it: /** Like this. */`,
  };
};

/** Asks that the comment say something. It is apart from `purpose`, which lets these pass. */
export const realPurpose: Rule = (compiler, node) => {
  const designed = asDesigned(compiler, node);
  if (designed === undefined) return undefined;
  const faults = commentsAbove(compiler, designed)
    .flatMap((comment) => comment.split(/\r?\n/))
    .map((line) => line.replace(/^[\s*/]+/, "").trimEnd())
    .filter((line) => /\p{L}/u.test(line))
    .map((line) => STAND_INS.find(([pattern]) => pattern.test(line))?.[1]);
  const [fault] = faults;
  if (fault === undefined || faults.includes(undefined)) return undefined;
  return {
    at: designed.label,
    message: `Step 2 (purpose): the comment above ${designed.name} ${fault}. Replace it with a sentence that says what ${designed.name} computes.`,
  };
};

/** What the comments that belong to a function say, the nearest first. */
function commentsAbove(compiler: Compiler, designed: Designed): readonly string[] {
  const { ts, file } = compiler;
  const statement = firstOverload(compiler, designed);
  const lineOf = (offset: number): number => file.getLineAndCharacterOfPosition(offset).line;
  const found: string[] = [];
  let top = lineOf(statement.getStart());
  // One beside the code above is not among these, and one beyond a blank line is about something else.
  const ranges = ts.getLeadingCommentRanges(file.text, statement.pos) ?? [];
  for (const { pos, end } of ranges.reverse()) {
    const words = file.text.slice(pos + 2, end).replace(/\*\/$/, "");
    if (lineOf(end) < top - 1 && !words.startsWith("*")) break;
    if (!NO_PURPOSE.test(words)) found.push(words);
    top = lineOf(pos);
  }
  return found;
}

/** A function with several signatures has its purpose above the first. */
function firstOverload({ ts, checker }: Compiler, { label, statement }: Designed): TS.Node {
  const first = checker.getSymbolAtLocation(label)?.declarations?.find(ts.isFunctionDeclaration);
  return first?.parent === statement.parent && first.body === undefined ? first : statement;
}
