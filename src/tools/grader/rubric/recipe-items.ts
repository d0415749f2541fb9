import { expectNonNegative, expectOptions } from "../../../messages/arguments.ts";
import { countOf } from "../../../messages/counts.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { coverageInWords } from "../../coverage/measure.ts";
import type { RuleName } from "../../lint/rule-names.ts";
import { codeReaders, type CodeReader } from "../recipe/code-reader.ts";
import { Failure } from "./failure.ts";
import type { Item, PartialPoints, Submission } from "./item.ts";

/** The points for each of the two items. One that is left out is not marked. */
export interface RecipePoints {
  readonly rules?: number;
  readonly coverage?: number;
}

/** Each is worth the same. No rule may join them, or the marks of an old assignment would change. */
const PARTS: readonly (readonly RuleName[])[] = [
  ["signature", "key-event"],
  ["purpose", "real-purpose"],
  ["example"],
  ["condition", "notation", "no-hidden-input", "no-mutation", "is-equal", "key-name"],
];

const MOST_LINES = 8;
const NO_FUNCTIONS = "The program has no functions.";

/**
 * Items for keeping to the design recipe's rules, and for checks that reach all of the code.
 *
 * @example
 * ```ts
 * import { recipeItems } from "big-bang-ts/course";
 *
 * const items = recipeItems({ rules: 10, coverage: 5 });
 * checkExpect(items.map((item) => item.points), [10, 5]);
 * ```
 */
export function recipeItems(points: RecipePoints): readonly Item[] {
  expectOptions("recipeItems", points, ["rules", "coverage"]);
  const kinds = [
    ["rules", "Recipe: signatures, purposes, examples and pure functions", keepsRules],
    ["coverage", "Recipe: checks reach every function and branch", reachesAll],
  ] as const;
  return kinds.flatMap(([kind, name, judge]) => {
    const worth = points[kind];
    if (worth === undefined) return [];
    expectNonNegative("recipeItems", `the points for ${kind}`, worth);
    return [{ name, points: worth, judge: async (work) => judge(readerOf(work), worth) }];
  });
}

function keepsRules(reader: CodeReader, points: number): PartialPoints {
  const definitions = reader.definitions(PARTS.flat());
  if (!definitions.some(({ hasFunction }) => hasFunction)) throw new Failure(NO_FUNCTIONS);
  const kept = PARTS.flatMap((rules) =>
    definitions.flatMap(({ hasFunction, advice }) => {
      const isKept = !advice.some(({ rule }) => rules.includes(rule));
      return hasFunction || !isKept ? [isKept] : [];
    }),
  );
  const lines = definitions.flatMap(({ file, advice }) =>
    advice.map(({ line, message }) => `${file}, line ${line}: ${message}`),
  );
  return { earned: shareOf(points, kept.filter(Boolean).length, kept.length), note: listed(lines) };
}

async function reachesAll(reader: CodeReader, points: number): Promise<PartialPoints> {
  const { coverage, lineOf, problems } = await reader.coverage();
  const words = coverageInWords(coverage);
  if (words === undefined) throw new Failure(NO_FUNCTIONS);
  if (coverage.gaps.length === 0) return { earned: points };
  const gaps = coverage.gaps.map((gap) => {
    const owner = gap.owner || "a function";
    return `${gap.file}, line ${lineOf(gap)}: ${gap.kind === "branch" ? "a branch of " : ""}${owner}`;
  });
  return {
    earned: shareOf(points, coverage.reached, coverage.total),
    note: [...problems, `${words}:`, listed(gaps)].join("\n"),
  };
}

/** Rounded down to a hundredth, so that whatever is missed shows in the mark. */
function shareOf(points: number, part: number, whole: number): number {
  return part >= whole ? points : Math.floor((100 * points * part) / whole + 1e-9) / 100;
}

function listed(lines: readonly string[]): string {
  const more = lines.length - MOST_LINES;
  const rest = more > 0 ? [`And ${countOf(more, "other")}.`] : [];
  return [...lines.slice(0, MOST_LINES), ...rest].join("\n");
}

function readerOf(submission: Submission): CodeReader {
  const reader = codeReaders.get(submission);
  if (reader !== undefined) return reader;
  throw new BigBangError("recipeItems: only big-bang grade can read a submission's code");
}
