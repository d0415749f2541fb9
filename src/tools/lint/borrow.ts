import type { Rule } from "eslint";
import type { Node } from "./syntax.ts";

/** Runs another plugin's rule, and hands what it finds to `report`, to be put in our own words. */
export function borrow(
  plugin: object,
  name: string,
  context: Rule.RuleContext,
  report: (node: Node) => void,
): Rule.RuleListener {
  const rule = (plugin as { rules: Record<string, Rule.RuleModule | undefined> }).rules[name];
  if (rule === undefined) throw new Error(`The installed ESLint plugin has no rule ${name}.`);
  const lent = Object.create(context, {
    options: { value: [] },
    report: { value: (problem: { node: Node }) => report(problem.node) },
  }) as Rule.RuleContext;
  return rule.create(lent);
}
