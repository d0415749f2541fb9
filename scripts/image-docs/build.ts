// Writes docs/images.md and docs/images/.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildManual } from "./manual.ts";

const files = await buildManual();
rmSync("docs/images", { recursive: true, force: true });
mkdirSync("docs/images", { recursive: true });
for (const [path, text] of files) writeFileSync(path, text);
