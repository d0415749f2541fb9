import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bigBangCommand, installedProject, scratchFolder } from "../support/installed.ts";

const SOURCE = `import type { Posn } from "big-bang-ts";
export interface World { readonly ball: Posn | null }`;

test("the installed command knows the library's types, also where nothing is installed", async () => {
  const project = await installedProject();
  for (const folder of [project, scratchFolder()]) {
    writeFileSync(join(folder, "world.ts"), SOURCE);
    const { stdout, stderr } = await bigBangCommand(
      project,
      ["template", "world.ts", "World"],
      folder,
    );
    expect(stderr).toBe("");
    expect(stdout).toContain("function posnTemplate");
    expect(stdout).toContain("=== null");
  }
});
