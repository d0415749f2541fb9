import { BigBangError } from "../../../messages/errors.ts";
import { folded } from "../../project/names.ts";
import type { Owner } from "../hand-ins/export-names.ts";
import type { HandIn } from "../hand-ins/hand-in.ts";
import { lettersOf, type Gradebook, type Student } from "./gradebook.ts";

/** Whose cells a hand-in's mark belongs in: nobody's, one student's, or a group's. */
export interface Match {
  readonly students: readonly Student[];
  readonly doubt?: string;
}

export type Matches = ReadonlyMap<HandIn, Match>;

/** Matches by ID, never by a student's name. It refuses a gradebook in which nobody is found. */
export function matchHandIns(gradebook: Gradebook, handIns: readonly HandIn[]): Matches {
  const withId = indexBy(gradebook, ({ id }) => [id]);
  const withDetail = indexBy(gradebook, ({ id, details }) => [id, ...details].map(folded));
  const withLetters = indexBy(gradebook, ({ details }) => details.map(lettersOf));

  /** Moodle numbers its groups as it does its participants, so a group is found by its name. */
  function groupOf({ system, name, id = "" }: Owner): readonly Student[] {
    if (system !== "Moodle" || withId(id).some((student) => isCalled(student, name))) return [];
    const exact = withDetail(folded(name));
    const members = exact.length > 0 ? exact : withLetters(lettersOf(name));
    const cells = members.flatMap(({ details }) => details.slice(2));
    const spellings = new Set(cells.filter((cell) => lettersOf(cell) === lettersOf(name)));
    return spellings.size === 1 ? members : [];
  }

  const hasGroups = handIns.some(({ owner }) => owner !== undefined && groupOf(owner).length > 0);

  function match({ name, owner }: HandIn): Match {
    if (owner === undefined) {
      const found = withDetail(folded(name)).filter((each) => !isNameOf(each, name));
      return { students: found.length === 1 ? found : [] };
    }
    if (owner.system !== gradebook.system) return { students: [] };
    const group = groupOf(owner);
    if (group.length > 0) return { students: group };
    const students = withId(owner.id ?? "");
    const stranger = students.find((student) => !isCalled(student, owner.name));
    if (stranger === undefined) return { students };
    if (hasGroups) return { students: [] };
    const doubt = `Its ID is that of ${stranger.name}, whose name differs. If it is a group's work, see that each member gets the mark.`;
    return { students, doubt };
  }

  const matches = new Map(handIns.map((handIn) => [handIn, match(handIn)]));
  if ([...matches.values()].some(({ students }) => students.length > 0)) return matches;
  throw new BigBangError(
    `--gradebook: no hand-in matches a student. ${whyNone(gradebook, handIns)}`,
  );
}

function indexBy(
  { students }: Gradebook,
  keysOf: (student: Student) => readonly string[],
): (key: string) => readonly Student[] {
  const index = new Map<string, Student[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student).map((each) => each.trim()))) {
      if (index.get(key)?.push(student) === undefined) index.set(key, [student]);
    }
  }
  return (key) => (key === "" ? [] : (index.get(key) ?? []));
}

function isNameOf(student: Student, text: string): boolean {
  return folded(student.name) === folded(text);
}

/** A file's name may have more in it, such as a group's name before the student's. */
function isCalled({ name, details }: Student, inFile: string): boolean {
  const letters = lettersOf(inFile);
  const isParticipant = details.slice(0, 2).some((cell) => lettersOf(cell) === letters);
  return isParticipant || (lettersOf(name) !== "" && letters.endsWith(lettersOf(name)));
}

function whyNone({ system }: Gradebook, handIns: readonly HandIn[]): string {
  const owner = handIns.find((handIn) => handIn.owner !== undefined)?.owner;
  if (owner === undefined) return "Name each by its student's ID or login, or give the export";
  if (owner.system !== system)
    return `The work is from ${owner.system}, and the sheet from ${system}`;
  return system === "Canvas" && owner.id === undefined
    ? "Canvas neither names anonymous work nor imports its marks, so leave out --gradebook"
    : "Export the work and the sheet from the same assignment";
}
