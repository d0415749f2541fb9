import { statSync } from "node:fs";
import { basename, posix } from "node:path";
import { decodeText } from "../../project/text.ts";
import { findWork, PROGRAM, unzip, type Work } from "../../project/zip.ts";
import { filesIn, readLimited } from "../modules/folder.ts";
import { Failure } from "../rubric/failure.ts";

/** Reads the folder or the zip file that a student handed in. */
export function readWork(path: string): Work {
  const isZip = statSync(path).isFile();
  const handedIn = isZip ? unzip(basename(path), readLimited(path, "The zip")) : filesIn(path);
  const work = findWork("The submission", handedIn);
  const program = work.files.get(posix.join(work.home, PROGRAM))?.() ?? new Uint8Array();
  if (decodeText(program).trim() === "") throw new Failure(`${PROGRAM} is empty.`);
  return work;
}
