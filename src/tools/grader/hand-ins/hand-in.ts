import { BigBangError } from "../../../messages/errors.ts";
import { MOST_WORK_BYTES, tooLarge, ZIP } from "../../project/zip.ts";
import type { Entry } from "./entries.ts";
import type { ExportName, Owner } from "./export-names.ts";
import { restoreNames, type Upload } from "./reuploads.ts";

/** Packed in a way that the grader does not open. */
export const OTHER_ARCHIVE = /\.(7z|rar|tgz|tar(\.\w+)?)$/i;

/** Work as a marking thread is sent it: the path of a folder or a zip, or the files themselves. */
export type Contents = string | ReadonlyMap<string, Uint8Array>;

/** All that one student, or one group, handed in. */
export interface HandIn {
  readonly name: string;
  /** Known if the work was exported by Canvas or Moodle. */
  readonly owner?: Owner;
  /** What the instructor should know of it, and the student need not. */
  readonly doubts: readonly string[];
  /** Throws the reason if there is nothing to mark. */
  readonly read: () => { readonly contents: Contents; readonly guesses: readonly string[] };
}

export type Exported = ExportName & { readonly entry: Entry };

/** A folder, a zip, or some loose files. */
export function plainHandIn(
  name: string,
  entries: readonly Entry[],
  doubts: readonly string[] = [],
): HandIn {
  const [{ path, isFolder }] = entries as [Entry];
  const isWhole = path !== undefined && (isFolder || ZIP.test(path));
  return {
    name,
    doubts,
    read: () => ({
      contents: isWhole ? path : new Map(readAll(entries, (entry) => entry.files())),
      guesses: [],
    }),
  };
}

/** One owner's part of an export, put together under the names that it was uploaded with. */
export function exportedHandIn(parts: readonly Exported[]): HandIn {
  const [{ label, owner }] = parts as [Exported];
  const uploads = parts.filter(({ isTyped }) => !isTyped).sort((a, b) => a.order - b.order);
  const typed = parts.find(({ isTyped }) => isTyped)?.entry.name;
  return {
    name: label,
    owner: { ...owner, isLate: parts.some((part) => part.owner.isLate) },
    doubts: typed && uploads.length > 0 ? [`There is text beside the files. Read ${typed}.`] : [],
    read() {
      if (uploads.length === 0) {
        throw new BigBangError(`This is a text or a link, and has no files. Read ${typed ?? ""}.`);
      }
      const files = readAll(uploads, ({ entry, original }) =>
        [...entry.files()].map(([path, read]) => {
          if (!entry.isFolder) return [original || path, read];
          return [original === "" ? path : `${original}/${path}`, read];
        }),
      );
      if (owner.system === "Moodle") return { contents: new Map(files), guesses: [] };
      const { files: contents, guesses } = restoreNames(files);
      return { contents, guesses };
    },
  };
}

function readAll<Part>(
  parts: readonly Part[],
  filesOf: (part: Part) => Iterable<readonly [string, () => Uint8Array]>,
): readonly Upload[] {
  const files: Upload[] = [];
  let size = 0;
  for (const part of parts) {
    for (const [path, read] of filesOf(part)) {
      const bytes = read();
      size += bytes.length;
      if (size > MOST_WORK_BYTES) throw new BigBangError(tooLarge("The submission"));
      files.push([path, bytes]);
    }
  }
  return files;
}
