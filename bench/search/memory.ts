import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/**
 * The most that a process holds while it checks Breakout, Node included. It runs compiled code, since the
 * benchmark's own TypeScript loader and other games would be counted too.
 */
export async function peakMegabytes(events: number): Promise<number> {
  const outDir = mkdtempSync(join(tmpdir(), "big-bang-bench-"));
  try {
    await build({
      configFile: false,
      logLevel: "error",
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL("long-check.ts", import.meta.url)),
        outDir,
        rolldownOptions: { output: { entryFileNames: "check.mjs" } },
      },
    });
    const kibibytes = execFileSync(process.execPath, [join(outDir, "check.mjs"), String(events)]);
    return Math.round((Number(kibibytes) * 1024) / 1e6);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
