// The one list of all that deserves a person's look before the marks go out.
import { countOf } from "../../../messages/counts.ts";
import { isReliable, scoreOf, type Marked } from "./mark.ts";

/** The most pressing first. */
const HEADINGS = {
  unmarked: "Not marked",
  unmatched: "Matches nobody",
  zero: "Zero",
  crash: "Crashed",
  doubt: "In doubt",
  cell: "Left alone or replaced in the gradebook",
  missing: "Handed in nothing",
  late: "Late, with nothing taken off",
  trust: "Given on trust",
  earlier: "Left from an earlier run",
} as const;

export interface Concern {
  readonly kind: keyof typeof HEADINGS;
  /** A hand-in, or else a name. */
  readonly about: Marked | string;
  readonly text: string;
}

export function concernsOf(about: Marked): readonly Concern[] {
  const { handIn, mark } = about;
  const each = (kind: Concern["kind"], texts: readonly string[]): readonly Concern[] =>
    texts.map((text) => ({ kind, about, text }));
  const guesses = (mark.notes ?? []).filter((note) => note.needsLook).map((note) => note.text);
  const trusted = mark.items.filter((item) => item.isOnTrust);
  const trust = `${countOf(scoreOf(trusted), "point")}: ${trusted.map(({ name }) => name).join("; ")}`;
  return [
    ...failureOf(about),
    ...each("doubt", [...handIn.doubts, ...guesses]),
    ...each("late", handIn.owner?.isLate ? ["Canvas says that it is late."] : []),
    ...each("trust", trusted.length > 0 ? [trust] : []),
  ];
}

function failureOf(about: Marked): readonly Concern[] {
  const { items, problem } = about.mark;
  const broken = items.find((item) => item.rubricError !== undefined);
  if (!isReliable(about.mark)) {
    const text = broken && `The rubric's item "${broken.name}" broke: ${broken.rubricError ?? ""}`;
    return [{ kind: "unmarked", about, text: text ?? problem ?? "" }];
  }
  const crash = problem ?? items.find((item) => item.isCrash)?.message;
  if (scoreOf(items) === 0) {
    return [{ kind: "zero", about, text: crash ?? "It runs, and earns no item." }];
  }
  return crash === undefined ? [] : [{ kind: "crash", about, text: crash }];
}

/** The concerns of each kind that there is, under its heading. */
export function byHeading(
  concerns: readonly Concern[],
): readonly (readonly [string, readonly Concern[]])[] {
  return Object.entries(HEADINGS)
    .map(([kind, heading]) => [heading, concerns.filter((each) => each.kind === kind)] as const)
    .filter(([, some]) => some.length > 0);
}

export function subjectOf({ about }: Concern): string {
  return typeof about === "string" ? about : about.handIn.name;
}
