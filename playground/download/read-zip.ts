import * as E from "fp-ts/lib/Either.js";
import { BigBangError } from "../../src/messages/errors.ts";
import { showSize } from "../../src/messages/sizes.ts";
import { decodeText } from "../../src/tools/project/text.ts";
import { findWork, MOST_WORK_BYTES, tooLarge, unzip, ZIP } from "../../src/tools/project/zip.ts";
import { toBase64 } from "../work/base64.ts";
import {
  asProject,
  isCodeName,
  isJsonName,
  isSpriteName,
  LONGEST_NAME,
  MOST_CHARACTERS,
  sizeFault,
  type Project,
} from "../work/project.ts";

interface Entry {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The code and sprites of a zipped project, in whichever folder its program.ts is. */
export async function readProjectZip(file: File): Promise<Project> {
  if (file.size > MOST_WORK_BYTES) throw new BigBangError(tooLarge("it"));
  const unpacked = unzip("it", new Uint8Array(await file.arrayBuffer()));
  const { files, home } = findWork("it", unpacked, "refuse");
  const folder = home === "." ? "" : `${home}/`;
  const usable = [...files]
    .filter(([path]) => path.startsWith(folder))
    .map(([path, read]) => ({ name: path.slice(folder.length), bytes: read() }))
    .filter(({ name }) => isCodeName(name) || isSpriteName(name));
  const own = fits(usable) ? usable : withoutSpareJson(usable);
  if (!fits(own)) {
    throw new BigBangError(`its files take over ${showSize(MOST_CHARACTERS)}`);
  }
  const group = (isOne: (name: string) => boolean, read: (bytes: Uint8Array) => string): object =>
    Object.fromEntries(
      own.flatMap(({ name, bytes }) => (isOne(name) ? [[name, read(bytes)]] : [])),
    );
  const project = asProject({
    name: file.name.replace(ZIP, "").slice(0, LONGEST_NAME),
    files: group(isCodeName, decodeText),
    sprites: group(isSpriteName, toBase64),
  });
  if (E.isLeft(project)) throw new BigBangError(project.left);
  const fault = sizeFault(project.right);
  if (fault !== undefined) throw new BigBangError(fault);
  return project.right;
}

function fits(entries: readonly Entry[]): boolean {
  return entries.reduce((sum, { bytes }) => sum + bytes.length, 0) <= MOST_CHARACTERS;
}

/** Saved traces may lie beside a program, and are no reason to refuse it. */
function withoutSpareJson(entries: readonly Entry[]): readonly Entry[] {
  const code = entries
    .filter(({ name }) => name.endsWith(".ts"))
    .map(({ bytes }) => decodeText(bytes));
  const stemOf = (path: string): string => path.replace(/^.*\/|\.json$/gi, "").toLowerCase();
  const named = new Set(
    code.flatMap((text) => text.match(/(?<=["']\.\.?\/)[^"'\n]{1,200}/g) ?? []).map(stemOf),
  );
  return entries.filter(({ name }) => !isJsonName(name) || named.has(stemOf(name)));
}
