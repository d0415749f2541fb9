// The recipe's rules, for ESLint, the playground and the grader alike. Nothing here needs Node.
import type TS from "typescript";
import { BigBangError } from "../../messages/errors.ts";
import type { Compiler } from "../template/compiler.ts";
import { isTestFile, RULE_NAMES, RULES_FOR_TESTS, type RuleName } from "./rule-names.ts";
import { clockRate } from "./rules/clock-rate.ts";
import { condition } from "./rules/condition.ts";
import { example } from "./rules/example.ts";
import { noHiddenInput, portableMath } from "./rules/globals.ts";
import { isEqual } from "./rules/is-equal.ts";
import { keyEvent, keyName } from "./rules/keys.ts";
import { noMutation } from "./rules/no-mutation.ts";
import { notation } from "./rules/notation.ts";
import { purpose, realPurpose } from "./rules/purpose.ts";
import { signature } from "./rules/signature.ts";
import { nodesIn, type Rule } from "./syntax.ts";

const RULES: Readonly<Record<RuleName, Rule>> = {
  condition,
  notation,
  signature,
  "key-event": keyEvent,
  purpose,
  "real-purpose": realPurpose,
  example,
  "no-hidden-input": noHiddenInput,
  "portable-math": portableMath,
  "no-mutation": noMutation,
  "is-equal": isEqual,
  "key-name": keyName,
  "clock-rate": clockRate,
};

/** What a rule has to say about the text between two offsets. */
export interface Advice {
  readonly rule: RuleName;
  /** Counted from 1. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly message: string;
  /** What to put in place of that text, where there is only one thing that it could be. */
  readonly replacement?: string;
}

/**
 * What the named rules say about one file of a program, from top to bottom. Examples are looked for
 * in all of the program's files. A name that is no rule's is passed over: a later release may know it.
 */
export function adviceFor(
  ts: typeof TS,
  program: TS.Program,
  path: string,
  ruleNames: readonly string[] = RULE_NAMES,
): readonly Advice[] {
  const file = program.getSourceFile(path);
  if (file === undefined) throw new BigBangError(`The program has no file ${path}.`);
  const compiler = { ts, program, checker: program.getTypeChecker(), file };
  const advice = (isTestFile(path) ? RULES_FOR_TESTS : RULE_NAMES)
    .filter((rule) => ruleNames.includes(rule))
    .flatMap((rule) => applyRule(compiler, rule));
  // The = of `if (key = "left")` is a slip of the finger, and no attempt to change anything.
  const slips = new Set(advice.filter(({ rule }) => rule === "condition").map(({ from }) => from));
  return advice
    .filter(({ rule, from }) => rule !== "no-mutation" || !slips.has(from))
    .sort((a, b) => a.line - b.line);
}

/** What one rule says about a file, whatever kind of file it is. */
export function applyRule(compiler: Compiler, rule: RuleName): readonly Advice[] {
  const { file } = compiler;
  return nodesIn(file)
    .flatMap((node) => RULES[rule](compiler, node) ?? [])
    .map(({ at, ...words }) => {
      const from = at.getStart();
      const line = 1 + file.getLineAndCharacterOfPosition(from).line;
      return { rule, line, from, to: at.end, ...words };
    });
}
