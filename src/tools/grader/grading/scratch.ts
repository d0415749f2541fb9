// A run's temporary folder, which also lists its processes, and the sweeper that outlives the run.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Scratch {
  /** The environment for a thread, whose temporary files are then made here. */
  readonly env: NodeJS.ProcessEnv;
  /** Ends the listed processes and removes the folders. The same happens if this process dies. */
  readonly sweep: () => Promise<void>;
}

export function openScratch(...otherFolders: readonly string[]): Scratch {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-"));
  const script = fileURLToPath(new URL("sweeper.js", import.meta.url));
  const sweeper = spawn(process.execPath, [script, folder, ...otherFolders], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true, // out of reach of Ctrl-C
    windowsHide: true,
  });
  const closed = once(sweeper, "close").catch(() => undefined);
  return {
    env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder },
    async sweep() {
      sweeper.stdin.destroy();
      await closed;
    },
  };
}

/** In a thread with that environment, lists a process for as long as it lives. */
export function listProcess(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const file = join(tmpdir(), `${child.pid}.pid`);
  writeFileSync(file, "");
  child.once("exit", () => rmSync(file, { force: true }));
}
