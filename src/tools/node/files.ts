import {
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { BigBangError } from "../../messages/errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { overLimit } from "../../messages/sizes.ts";
import { decodeText } from "../project/text.ts";

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "part of that path is a file, not a folder",
  EACCES: "permission was refused",
  EPERM: "permission was refused",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
};

/** Does something with a file, and turns the system's refusal into a line that names the file. */
export function withFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    const reason = REASONS[(cause as NodeJS.ErrnoException).code ?? ""] ?? showThrown(cause);
    throw new BigBangError(`${path}: ${reason}`, { cause });
  }
}

/** Refuses anything but a file that exists, and gives its size in bytes. */
export function expectFile(path: string): number {
  const entry = withFile(path, () => statSync(path));
  if (entry.isFile()) return entry.size;
  throw new BigBangError(`${path}: it is ${entry.isDirectory() ? "a folder, " : ""}not a file`);
}

/**
 * A path with its links followed, as Vite names it. On Windows the system's own answer is a
 * network address for a mapped drive, and an error for some others, so there Node's is taken.
 */
export function realPath(path: string): string {
  try {
    const real = realpathSync.native(path);
    return real.startsWith("\\\\") ? realpathSync(path) : real;
  } catch {
    return withFile(path, () => realpathSync(path));
  }
}

/** The text of a file, however an editor saved it. One that is too large is refused unread. */
export function readTextFile(path: string, mostBytes: number): string {
  const size = expectFile(path);
  if (size > mostBytes) throw new BigBangError(`${path}: ${overLimit(size, mostBytes)}`);
  return decodeText(withFile(path, () => readFileSync(path)));
}

/** Writes a file, making its folder. If that fails, whatever was there before is still there. */
export function writeOutput(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const old = statSync(path, { throwIfNoEntry: false });
    if (old !== undefined && !old.isFile()) {
      writeFileSync(path, data); // a pipe or a device must not be replaced
      return;
    }
    try {
      writeFileSync(draft, data);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Refuses an output file of the wrong kind, before any work, so a slip cannot replace a program. */
export function expectOutputName(flag: string, path: string, ...endings: readonly string[]): void {
  if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return;
  throw new BigBangError(
    `${flag}: expects a name that ends in ${endings.join(" or ")}, given ${path}`,
  );
}
