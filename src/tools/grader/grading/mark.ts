import type { HandIn } from "../hand-ins/hand-in.ts";

/** A hand-in, its mark, and the folder of its report. */
export interface Marked {
  readonly handIn: HandIn;
  readonly mark: StudentMark;
  readonly folder: string;
}

/** How one student did. */
export interface StudentMark {
  readonly items: readonly ItemMark[];
  /** What kept the program from running, or brought its process down. Students are shown it. */
  readonly problem?: string;
  /** Was no program found to run? Then the zero says nothing of the work. */
  readonly isUnmarked?: boolean;
  /** What was noticed about the work, at no cost to its mark. Students are shown these. */
  readonly notes?: readonly Note[];
}

export interface Note {
  readonly text: string;
  /** Should the instructor look, since the mark may rest on a guess? */
  readonly needsLook: boolean;
}

export interface ItemMark {
  readonly name: string;
  readonly points: number;
  readonly isHidden: boolean;
  /** Are all the points earned? */
  readonly isEarned: boolean;
  /** How many are, if the rubric gave only some. `scoreOf` reads both fields. */
  readonly earned?: number;
  /** Were they given though no play put the rule to the test? */
  readonly isOnTrust?: boolean;
  readonly message: string;
  /** Were they lost because the game failed in play? */
  readonly isCrash?: boolean;
  /** What the rubric threw, if it broke and not the submission. */
  readonly rubricError?: string;
  readonly reproduction?: Reproduction | undefined;
}

/** The moment of a failure, and the way there. */
export interface Reproduction {
  /** The text of an SVG file, made by the submission's process. */
  readonly picture: string | undefined;
  /** The text of a trace file. */
  readonly trace: string;
  /** The same play, as code. */
  readonly code: string;
}

/** The mark of work that could not be looked at. */
export function noMarks(
  items: readonly Pick<ItemMark, "name" | "points" | "isHidden">[],
  problem: string,
): StudentMark {
  const lost = { isEarned: false, message: problem };
  return {
    problem,
    isUnmarked: true,
    items: items.map(({ name, points, isHidden }) => ({ name, points, isHidden, ...lost })),
  };
}

/** May this mark go into a gradebook? Not if the work was never run, or the rubric broke on it. */
export function isReliable({ isUnmarked, items }: StudentMark): boolean {
  return !isUnmarked && items.every((item) => item.rubricError === undefined);
}

export function scoreOf(items: readonly ItemMark[]): number {
  return sumOf(items.map(({ isEarned, points, earned = 0 }) => (isEarned ? points : earned)));
}

export function pointsOf(items: readonly ItemMark[]): number {
  return sumOf(items.map((item) => item.points));
}

/** Points as a person reads them. The files that other programs read keep six decimals. */
export function showPoints(points: number): string {
  return String(Number(points.toFixed(2)));
}

function sumOf(points: readonly number[]): number {
  const sum = points.reduce((total, each) => total + each, 0);
  return Number(sum.toFixed(6)); // 0.1 + 0.2 is to read as 0.3
}

/** A mark as Gradescope's results.json. The summary is always shown, so it counts no hidden item. */
export function resultsFile({ items, problem, notes = [] }: StudentMark): string {
  const visible = items.filter((item) => !item.isHidden);
  const total = `${showPoints(scoreOf(visible))} of ${showPoints(pointsOf(visible))} points on the visible items.`;
  const results = {
    score: scoreOf(items),
    output: [problem ?? total, ...notes.map(({ text }) => text)].join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { format: "big-bang-results", version: 1 },
    tests: items.map(({ name, points, isEarned, earned = 0, isHidden, message }) => ({
      name,
      score: isEarned ? points : earned,
      max_score: points,
      status: isEarned ? "passed" : "failed",
      output: message,
      visibility: isHidden ? "after_published" : "visible",
    })),
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}
