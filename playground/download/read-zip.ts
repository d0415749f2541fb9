import { unzipSync, type UnzipFileInfo } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { decodeText } from "../../src/tools/project/text.ts";
import { BigBangError } from "../../src/messages/errors.ts";
import { toBase64 } from "../work/base64.ts";
import {
  asProject,
  ENTRY,
  isCodeName,
  isSpriteName,
  LONGEST_NAME,
  MOST_CHARACTERS,
  sizeFault,
  type Project,
} from "../work/project.ts";

/** Room for a project that was zipped again with its node_modules. */
const MOST_MEGABYTES = 200;

const CLUTTER = /(^|\/)(node_modules|__MACOSX|dist|\.[^/]*)\//;

/** The code and sprites of a zipped project, in whichever folder its program.ts is. */
export async function readProjectZip(file: File): Promise<Project> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new BigBangError(`it is over ${MOST_MEGABYTES} MB`);
  const zip = new Uint8Array(await file.arrayBuffer());
  const listed: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    if (!CLUTTER.test(entry.name)) listed.push(entry);
    return false; // nothing is unpacked until its size is known
  });
  const [folder] = listed
    .filter(({ name }) => `/${name}`.endsWith(`/${ENTRY}`))
    .map(({ name }) => name.slice(0, -ENTRY.length))
    .sort((a, b) => a.length - b.length);
  if (folder === undefined) throw new BigBangError(`there is no ${ENTRY} in it`);

  const inner = (path: string): string =>
    path.startsWith(folder) ? path.slice(folder.length) : "";
  const isWanted = ({ name }: UnzipFileInfo): boolean =>
    !CLUTTER.test(name) && (isCodeName(inner(name)) || isSpriteName(inner(name)));
  const size = listed.filter(isWanted).reduce((sum, entry) => sum + entry.originalSize, 0);
  if (size > MOST_CHARACTERS)
    throw new BigBangError(`its files take over ${MOST_CHARACTERS / 1e6} MB`);

  const entries = Object.entries(unzip(zip, isWanted));
  const group = (isOne: (name: string) => boolean, read: (bytes: Uint8Array) => string): object =>
    Object.fromEntries(
      entries
        .filter(([path]) => isOne(inner(path)))
        .map(([path, bytes]) => [inner(path), read(bytes)]),
    );
  const project = asProject({
    name: file.name.replace(/\.zip$/i, "").slice(0, LONGEST_NAME),
    files: group(isCodeName, decodeText),
    sprites: group(isSpriteName, toBase64),
  });
  if (E.isLeft(project)) throw new BigBangError(project.left);
  const fault = sizeFault(project.right);
  if (fault !== undefined) throw new BigBangError(fault);
  return project.right;
}

function unzip(
  zip: Uint8Array,
  filter: (entry: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (cause) {
    throw new BigBangError("it is not a zip file, or it is damaged", { cause });
  }
}
