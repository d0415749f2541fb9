/** How one student did. */
export interface Mark {
  readonly items: readonly ItemMark[];
  /** What kept the program from running, or brought its process down. Students are shown it. */
  readonly problem?: string;
}

export interface ItemMark {
  readonly name: string;
  readonly points: number;
  readonly isHidden: boolean;
  readonly isEarned: boolean;
  readonly message: string;
  readonly exhibit?: Exhibit | undefined;
}

/** The moment of a failure, and the way there. */
export interface Exhibit {
  /** The text of an SVG file, made by the submission's process. */
  readonly picture: string | undefined;
  /** The text of a trace file. */
  readonly trace: string;
  /** The same play, as code. */
  readonly code: string;
}

/** How the message starts when the rubric broke, and not the submission. */
export const RUBRIC_ERROR = "The rubric itself failed here, so tell your instructor: ";

export function scoreOf(items: readonly ItemMark[]): number {
  return pointsOf(items.filter((item) => item.isEarned));
}

export function pointsOf(items: readonly ItemMark[]): number {
  const sum = items.reduce((total, item) => total + item.points, 0);
  return Number(sum.toFixed(6)); // 0.1 + 0.2 is to read as 0.3
}
