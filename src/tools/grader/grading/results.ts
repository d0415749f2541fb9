import { pointsOf, scoreOf, type Mark } from "./mark.ts";

/** A mark as Gradescope's results.json. The summary is always shown, so it counts no hidden item. */
export function resultsFile({ items, problem }: Mark): string {
  const visible = items.filter((item) => !item.isHidden);
  const results = {
    score: scoreOf(items),
    output: problem ?? `${scoreOf(visible)} of ${pointsOf(visible)} points on the visible items.`,
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { format: "big-bang-results", version: 1 },
    tests: items.map(({ name, points, isEarned, isHidden, message }) => ({
      name,
      score: isEarned ? points : 0,
      max_score: points,
      status: isEarned ? "passed" : "failed",
      output: message,
      visibility: isHidden ? "after_published" : "visible",
    })),
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}
