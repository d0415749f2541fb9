import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { relativeImports } from "../../project/candidates.ts";
import { importedFile } from "../../project/imports.ts";
import { decodeText } from "../../project/text.ts";
import type { ProgramFile } from "./find.ts";

/** A fingerprint of a program's own files, wherever they lie, which keeps versions apart on a relay. */
export function sourceHash(program: ProgramFile): string {
  const hash = createHash("sha256");
  const paths = new Set([program.path]);
  for (const path of paths) {
    try {
      const text = decodeText(readFileSync(path)).replaceAll("\r\n", "\n");
      hash.update(text);
      for (const specifier of relativeImports(text)) paths.add(fileAt(path, specifier));
    } catch {
      // Whoever runs the program says what is wrong with it.
    }
  }
  return hash.digest("hex").slice(0, 16);
}

function fileAt(importer: string, specifier: string): string {
  const path = resolve(dirname(importer), specifier);
  const isFolder = (at: string): boolean =>
    statSync(at, { throwIfNoEntry: false })?.isDirectory() === true;
  const among = (folder: string, name: string): string | undefined => {
    const names = isFolder(folder) ? readdirSync(folder) : [];
    const files = names.filter((each) => !isFolder(join(folder, each)));
    const found = importedFile(name, "file", files);
    return found && join(folder, found);
  };
  return among(dirname(path), basename(path)) ?? among(path, "index") ?? path;
}
