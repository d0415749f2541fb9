// Compiles src/ into dist/. Plain JavaScript, because `prepare` runs it with nothing but Node.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const { status } = spawnSync(process.execPath, [compiler, "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});

// The compiler leaves behind the output of a source file that has since gone.
for (const file of readdirSync("dist", { recursive: true })) {
  const source = file.replace(/\.(js|d\.ts)(\.map)?$/, ".ts");
  if (!existsSync(join("src", source)))
    rmSync(join("dist", file), { recursive: true, force: true });
}
if (existsSync("dist/tools/cli/main.js")) chmodSync("dist/tools/cli/main.js", 0o755);
process.exitCode = status ?? 1;
