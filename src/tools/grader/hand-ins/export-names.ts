// The names that Canvas and Moodle give to what they export. docs/gradebook.md lists the forms.

export type System = "Canvas" | "Moodle";

/** Whose work an exported file is. */
export interface Owner {
  readonly system: System;
  /** A student's or a group's, as the system spells it in a file's name. */
  readonly name: string;
  /** Canvas's user, or Moodle's participant or group. Anonymous work in Canvas has none. */
  readonly id: string | undefined;
  readonly isLate: boolean;
}

export interface ExportName {
  /** What to call the hand-in. It is the same for each of an owner's files. */
  readonly label: string;
  readonly owner: Owner;
  /** The name under which it was uploaded, or "" for a folder of uploads. */
  readonly original: string;
  /** Is it a text or a link, typed into the system, and not an upload? */
  readonly isTyped: boolean;
  /** Larger for a later upload. */
  readonly order: number;
}

const MOODLE =
  /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<kind>[a-z\d]+)(?:_(?<original>.*))?$/s;

const UPLOAD = String.raw`_(?:(?<order>\d+)_(?<original>.+)|(?:text|link)\.html)$`;
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<name>anon_[A-Za-z\\d]{5})${UPLOAD}`, "s");
const CANVAS = new RegExp(
  String.raw`^(?<name>[^\sA-Z.]*?)_(?<late>(?:LATE|late)_)?(?<id>\d+)${UPLOAD}`,
  "s",
);

/** Reads the name of a file or folder at the top of an export, if that is what it is. */
export function readExportName(entry: string): ExportName | undefined {
  const moodle = MOODLE.exec(entry);
  const parts = (moodle ?? CANVAS_ANONYMOUS.exec(entry) ?? CANVAS.exec(entry))?.groups;
  if (parts === undefined) return undefined;
  const { name = "", id, late, kind, order, original = "" } = parts as Partial<typeof parts>;
  return {
    label: [name, id].filter(Boolean).join("_"),
    owner: { system: moodle ? "Moodle" : "Canvas", name, id, isLate: late !== undefined },
    original,
    isTyped: moodle ? kind === "onlinetext" : order === undefined,
    order: Number(order ?? 0),
  };
}
