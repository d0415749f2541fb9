import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { showThrown } from "../../messages/show-value.ts";

/** Where failures leave their files, in the folder that the tests are run from. */
const FAILURES = "big-bang-failures";
const LONGEST_NAME = 60;
const HASH_LENGTH = 6;

/** A name that every file system accepts, which is different for each title and each `identity`. */
export function fileNameFor(title: string, identity = ""): string {
  const words = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const hash = createHash("sha256").update(`${title}\n${identity}`).digest("hex");
  return [words.join("-").slice(0, LONGEST_NAME), hash.slice(0, HASH_LENGTH)]
    .filter(Boolean)
    .join("-");
}

/**
 * Writes a file for a failure, and gives a line that says where it is or why it is not. Nothing
 * that goes wrong here may hide the failure itself.
 */
export function leave(role: string, name: string, content: () => string | Uint8Array): string {
  try {
    const [path, made] = [join(FAILURES, name), content()];
    mkdirSync(FAILURES, { recursive: true });
    writeFileSync(join(FAILURES, ".gitignore"), "*\n");
    writeFileSync(path, made);
    return `${role}: ${path}`;
  } catch (thrown) {
    return `${role}: not saved. ${showThrown(thrown)}`;
  }
}
