import { element } from "../../src/host/browser/dom.ts";
import { RULE_NAMES, RULE_SUMMARIES } from "../../src/tools/lint/rule-names.ts";
import type { Workspace } from "./workspace.ts";

/** A box to tick for each of the recipe's rules. The choice is kept with the work, and in its link. */
export function ruleChoices(workspace: Workspace, onChange: () => void): HTMLElement {
  const rulesNow = (): readonly string[] => workspace.project().rules ?? RULE_NAMES;
  const choices = RULE_NAMES.map((rule) => {
    const box = element("input", { type: "checkbox" });
    box.checked = rulesNow().includes(rule);
    box.onchange = () => {
      const others = rulesNow().filter((other) => other !== rule);
      workspace.change({ rules: box.checked ? [...others, rule] : others });
      onChange();
    };
    return element("label", {}, box, RULE_SUMMARIES[rule]);
  });
  return element(
    "details",
    { class: "rule-choices" },
    element("summary", {}, "Choose the advice that it gives"),
    element("p", {}, "The editor points out where the code breaks a rule that is ticked."),
    ...choices,
  );
}
