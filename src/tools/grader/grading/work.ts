import { statSync } from "node:fs";
import { basename, posix } from "node:path";
import { decodeText } from "../../project/text.ts";
import { findWork, PROGRAM, unzip, type Files, type Work } from "../../project/zip.ts";
import type { Contents } from "../hand-ins/hand-in.ts";
import { filesIn, readLimited } from "../modules/folder.ts";
import { Failure } from "../rubric/failure.ts";

/** Reads the folder, the zip file or the loose files that a student handed in. */
export function readWork(contents: Contents): Work {
  const handedIn = filesOf(contents);
  const work = findWork("The submission", handedIn);
  const program = work.files.get(posix.join(work.home, PROGRAM))?.() ?? new Uint8Array();
  if (decodeText(program).trim() === "") throw new Failure(`${PROGRAM} is empty.`);
  return work;
}

function filesOf(contents: Contents): Files {
  if (typeof contents !== "string") {
    return new Map([...contents].map(([path, bytes]) => [path, () => bytes]));
  }
  if (!statSync(contents).isFile()) return filesIn(contents);
  return unzip(basename(contents), readLimited(contents, "The zip"));
}
