/** What each rule asks for, in the order in which advice is given. */
export const RULE_SUMMARIES = {
  condition: "A condition asks with ===, not =",
  notation: "No n ^ 2, list[-1] or the like, which mean something else here",
  signature: "Each function has a signature",
  "key-event": "A key is a KeyEvent",
  purpose: "Each function has a purpose",
  "real-purpose": "A purpose is not a TODO, code or the template's comment",
  example: "Each function has an example",
  "no-hidden-input": "No Math.random or Date",
  "portable-math": "No Math function that breaks replay",
  "no-mutation": "No let, and no change to data",
  "is-equal": "Records, lists and images are compared with isEqual",
  "key-name": 'Keys have names like "left", not "ArrowLeft"',
  "clock-rate": "A very slow clock is meant to be slow",
} as const;

export type RuleName = keyof typeof RULE_SUMMARIES;

export const RULE_NAMES = Object.keys(RULE_SUMMARIES) as readonly RuleName[];

/** A test is not designed by the recipe, but it has to be repeatable, and to ask what it means to. */
export const RULES_FOR_TESTS: readonly RuleName[] = ["no-hidden-input", "condition", "key-name"];

export function isTestFile(path: string): boolean {
  return /\.(test|spec)\.[^/\\]*$/.test(path);
}
