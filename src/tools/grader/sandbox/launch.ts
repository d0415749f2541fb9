import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { join } from "node:path";
import { LIBRARY_FOLDER } from "../../node/library.ts";
import { packagesForSubmissions } from "../modules/packages.ts";
import { LIMITS } from "./limits.ts";

export const LIBRARY_DIST = join(LIBRARY_FOLDER, "dist");

/** Starts a Node that can read the library and `folder`, and can write and start nothing. */
export function launch(folder: string, cwd: string): ChildProcessWithoutNullStreams {
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  const readable = [
    LIBRARY_DIST,
    join(LIBRARY_FOLDER, "package.json"),
    folder,
    ...packagesForSubmissions(),
  ];
  const flags = [
    isStable ? "--permission" : "--experimental-permission",
    ...[...new Set(readable)].map((path) => `--allow-fs-read=${path}`),
    "--allow-addons", // for pixels; inside/confine.ts narrows it to that one addon
    "--experimental-vm-modules",
    "--disallow-code-generation-from-strings",
    "--no-warnings",
    "--single-threaded-gc", // the other cores are marking other students
    "--min-semi-space-size=16", // every scene is garbage a moment later
    "--no-allocation-site-pretenuring", // even if the checks kept theirs while the program loaded
    `--max-old-space-size=${LIMITS.heapMegabytes}`,
  ];
  const main = join(LIBRARY_DIST, "tools", "grader", "sandbox", "inside", "main.js");
  return spawn(process.execPath, [...flags, main], { cwd, env: { TZ: "UTC" }, windowsHide: true });
}
