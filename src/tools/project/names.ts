// On its way from a student to an instructor, a file's name may change. These find it again.

/** Something that was assumed about a student's files. */
export interface Guess {
  readonly text: string;
  /** Was there more than one thing to choose from? */
  readonly needsLook: boolean;
}

/** What a browser, a file manager or a course site adds to a second file of one name. */
const COPY_MARK = /(?: ?\(\d+\)|-\d+| \d+|(?: -)? copy(?: \d+)?){1,3}(?=\.\w+$)/;

/** A name as Windows and macOS compare it, whatever its capitals and however its accents are stored. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The name that a file had before it was saved as text, or a second time: "Ball (1).ts.txt" was "ball.ts". */
export function originalName(path: string): string {
  return folded(fileName(path))
    .replace(/(\.[jt]s)\.(txt|ts)$/, "$1")
    .replace(COPY_MARK, "");
}

/** Puts "ball (10).ts" before "ball (9).ts". */
export function latestFirst(a: string, b: string): number {
  return b.localeCompare(a, "en", { numeric: true });
}

/** Which of these files was meant by a path that is not among them, if any. */
export function guessFile(
  wanted: readonly string[],
  files: readonly string[],
): (Guess & { readonly path: string }) | undefined {
  // A zip does not say which alphabet its names are in, so any other letters may be misread.
  const outline = (path: string): string => originalName(path).replace(/[^ -~]+/g, "?");
  const keys: readonly ((path: string) => string)[] = [folded, (path) => folded(fileName(path))];
  const names = wanted.map((path) => folded(fileName(path)));
  const outlines = names.map((name) => name.replace(/[^ -~]+/g, "?"));
  const [path, ...others] = [
    ...keys.map((key) => files.filter((file) => wanted.map(key).includes(key(file)))),
    files.filter((file) => names.includes(originalName(file))),
    files.filter((file) => outlines.includes(outline(file))),
  ]
    .find((found) => found.length > 0)
    ?.sort(latestFirst) ?? [undefined];
  if (path === undefined) return undefined;
  const rivals = others.length === 0 ? "" : `, and not ${others.slice(0, 3).join(" or ")}`;
  const text = `There is no ${wanted[0] ?? ""}, so ${path} is used${rivals}.`;
  return { path, text, needsLook: others.length > 0 };
}
