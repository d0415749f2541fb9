import { countOf } from "../../messages/counts.ts";
import type { Reference, Region } from "./map.ts";
import type { Mark, Recording } from "./recorder.ts";

/** Code that no check reached. */
export interface Gap extends Pick<Region, "from" | "to" | "owner"> {
  readonly file: string;
  readonly kind: "function" | "branch";
}

export interface Coverage {
  /** How many functions and branches there are, and how many of them a check reached. */
  readonly total: number;
  readonly reached: number;
  /** In reading order. None is within another. */
  readonly gaps: readonly Gap[];
}

/** Which file an import means. */
export type Resolve = (specifier: string, importer: string) => string | undefined;

/** What the checks reached of the files that ran. A test file's own code is not counted. */
export function measure(recording: Recording, resolve: Resolve): Coverage {
  const reachedMarks = reachedIn(recording, resolve);
  const gaps: Gap[] = [];
  let [total, reached] = [0, 0];
  for (const [file, { map, marks }] of recording.files) {
    if (/\.test\.[^.]+$/.test(file)) continue;
    const inGaps = new Set<number | undefined>();
    map.regions.forEach(({ kind, from, to, owner, parent }, index) => {
      if (inGaps.has(parent)) inGaps.add(index);
      if (kind === "support") return;
      total += 1;
      if (reachedMarks.has(marks[index] as Mark)) reached += 1;
      else if (!inGaps.has(index)) {
        gaps.push({ file, kind, from, to, owner });
        inGaps.add(index);
      }
    });
  }
  return {
    total,
    reached,
    gaps: gaps.sort((a, b) => a.file.localeCompare(b.file, "en") || a.from - b.from),
  };
}

/** "No check reaches 1 function and 2 branches", or nothing if there is nothing to reach. */
export function coverageInWords({ total, gaps }: Coverage): string | undefined {
  if (total === 0) return undefined;
  if (gaps.length === 0) return "The checks reach every function and branch";
  const functions = gaps.filter(({ kind }) => kind === "function").length;
  const branches = gaps.length - functions;
  const counts = [
    functions > 0 && countOf(functions, "function"),
    branches > 0 && (branches === 1 ? "1 branch" : `${branches.toLocaleString("en")} branches`),
  ];
  return `No check reaches ${counts.filter(Boolean).join(" and ")}`;
}

/** What ran during a check, and what went into each constant that any of that names. */
function reachedIn({ files, checked }: Recording, resolve: Resolve): ReadonlySet<Mark> {
  const exports = new Map(Array.from(files, ([file, { map }]) => [file, new Map(map.exports)]));

  /** `asked` ends a circle of files that pass on each other's exports. */
  function constantAt(reference: Reference, from: string, asked: Set<string>): Mark | undefined {
    if (typeof reference === "number") return files.get(from)?.marks[reference];
    const { name } = reference;
    const file = resolve(reference.specifier, from);
    if (file === undefined || asked.has(`${file}:${name}`)) return undefined;
    asked.add(`${file}:${name}`);
    const own = exports.get(file)?.get(name);
    if (own !== undefined) return constantAt(own, file, asked);
    return files
      .get(file)
      ?.map.passesOn.map((specifier) => constantAt({ specifier, name }, file, asked))
      .find((mark) => mark !== undefined);
  }

  const reached = new Set(checked);
  for (const { file, region, sources } of reached) {
    for (const source of sources) reached.add(source);
    for (const reference of files.get(file)?.map.regions[region]?.uses ?? []) {
      const constant = constantAt(reference, file, new Set());
      if (constant !== undefined) reached.add(constant);
    }
  }
  return reached;
}
