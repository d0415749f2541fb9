import { statSync } from "node:fs";
import { basename, posix } from "node:path";
import { decodeText } from "../../project/text.ts";
import { findWork, PROGRAM, unzip, type Files, type Work } from "../../project/zip.ts";
import { OTHER_ARCHIVE, type Contents } from "../hand-ins/hand-in.ts";
import { filesIn, readLimited } from "../modules/folder.ts";
import { Failure } from "../rubric/failure.ts";

const WHAT = "The submission";
const STARTER = "starter/";
/** A handout carries the library with it. */
const LIBRARY = /(^|\/)big-bang-ts-[^/]*\.tgz$/;

/** Reads the folder, the zip file or the loose files that a student handed in for an assignment. */
export function readWork(
  contents: Contents,
  assignment: ReadonlyMap<string, () => Uint8Array> = new Map(),
): Work {
  const handedIn = filesOf(contents);
  const closed = [...handedIn.keys()].find(
    (path) => OTHER_ARCHIVE.test(path) && !LIBRARY.test(path),
  );
  const advice = `${closed ?? ""} cannot be opened. Unpack it, or make a zip of it.`;
  const hasCode = [...handedIn.keys()].some((path) => /\.(m?[jt]s|zip)\b/i.test(path));
  if (closed !== undefined && !hasCode) throw new Failure(advice);
  let work = findWork(WHAT, handedIn);
  if (isStarter(work, assignment)) work = pastStarter(work, handedIn);
  if (textAt(work, PROGRAM) === "") throw new Failure(`${PROGRAM} is empty.`);
  return closed === undefined ? work : withGuess(work, advice);
}

function filesOf(contents: Contents): Files {
  if (typeof contents !== "string") {
    return new Map([...contents].map(([path, bytes]) => [path, () => bytes]));
  }
  if (!statSync(contents).isFile()) return filesIn(contents);
  return unzip(basename(contents), readLimited(contents, "The zip"));
}

/** Is this the starter's program, with none of the starter's code beside it changed? */
function isStarter(work: Work, assignment: ReadonlyMap<string, () => Uint8Array>): boolean {
  const code = [...assignment].filter(([path]) => path.startsWith(STARTER) && path.endsWith(".ts"));
  return (
    assignment.has(STARTER + PROGRAM) &&
    code.every(([path, read]) =>
      [undefined, decodeText(read()).trim()].includes(textAt(work, path.slice(STARTER.length))),
    )
  );
}

/** The other candidate for the program, such as final.zip, if there is one. */
function pastStarter(starter: Work, handedIn: Files): Work {
  const path = posix.join(starter.home, PROGRAM);
  const unchanged = `${path} is the starter, unchanged`;
  const hasRival = starter.guesses.some((each) => each.needsLook);
  const other =
    (starter.zip === undefined ? undefined : workBeside(starter.zip, handedIn)) ??
    (hasRival ? workBeside(path, starter.files) : undefined);
  return other === undefined
    ? withGuess(starter, `${unchanged}.`)
    : withGuess(other, `${unchanged}, so the rest is marked.`);
}

/** The work in some files, if there is any without this one. */
function workBeside(path: string, files: Files): Work | undefined {
  try {
    return findWork(WHAT, new Map([...files].filter(([each]) => each !== path)));
  } catch {
    return undefined;
  }
}

function textAt({ files, home }: Work, path: string): string | undefined {
  const read = files.get(posix.join(home, path));
  return read && decodeText(read()).trim();
}

function withGuess(work: Work, text: string): Work {
  return { ...work, guesses: [...work.guesses, { text, needsLook: true }] };
}
