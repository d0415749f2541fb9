// Reads the links that src/tools/project/link.ts writes.
import * as E from "fp-ts/lib/Either.js";
import { LINK_VERSION, LONGEST_LINK } from "../../src/tools/project/link.ts";
import { gunzip } from "./base64.ts";
import { asProject, MOST_CHARACTERS, sizeFault, type Project } from "./project.ts";

export { LONGEST_LINK, shareFragment } from "../../src/tools/project/link.ts";

/** UTF-8 takes at most this many bytes for what a string counts as one character. */
const BYTES_A_CHARACTER = 3;

const DAMAGED =
  "This link is damaged: part of it is missing or was changed. Ask for it again, and copy all of it.";

/** The project in what follows "#code=", or a message for whoever opened the link. */
export async function readShared(code: string): Promise<E.Either<string, Project>> {
  if (code.length > 1.1 * LONGEST_LINK) {
    return tooLarge(`a link can hold ${LONGEST_LINK / 1_000_000} MB`);
  }
  // Mail breaks a long link into lines, and a sentence leaves its full stop on the end.
  const [, version, packed = ""] = /^(\d{1,4})\.([\w-]+)/.exec(code.replace(/\s/g, "")) ?? [];
  if (version === undefined) return E.left(DAMAGED);
  if (version !== LINK_VERSION) {
    return E.left(`This link is of version ${version}, and this playground reads version 1.`);
  }
  try {
    const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
    const json = await gunzip(base64, BYTES_A_CHARACTER * MOST_CHARACTERS);
    if (json === undefined) return tooLarge(`it unpacks to over ${MOST_CHARACTERS / 1_000_000} MB`);
    const project = asProject(JSON.parse(await json.text()));
    if (E.isLeft(project)) return E.left(`This link does not hold a program: ${project.left}.`);
    const fault = sizeFault(project.right);
    return fault === undefined ? project : tooLarge(fault);
  } catch {
    return E.left(DAMAGED);
  }
}

function tooLarge(reason: string): E.Either<string, never> {
  return E.left(`This link is too large to open: ${reason}.`);
}
