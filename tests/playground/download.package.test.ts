import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { visit } from "../support/browser.ts";
import { INSTALL, npm, scratchFolder } from "../support/installed.ts";
import { downloaded, middlePixel, SPRITE_GAME, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

test("a downloaded project installs, and the command line checks, builds and plays it", async () => {
  const page = await playground.load(SPRITE_GAME);
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(
    unzipSync((await downloaded(page, "The project")).bytes),
  )) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), bytes);
  }
  const project = join(folder, "café-title-dots");
  for (const words of [INSTALL, ["test"], ["run", "typecheck"], ["run", "build"]]) {
    const { status, stdout, stderr } = await npm(project, words);
    expect(status, stdout + stderr).toBe(0);
  }
  const game = await visit(
    page.context().browser(),
    pathToFileURL(join(project, "dist/game.html")).href,
  );
  await expect
    .poll(() => middlePixel(game.page, "canvas"))
    .toEqual([255, 0, 0, expect.any(Number)]);

  const program = join(project, "program.ts");
  const ending = `import { playTogether } from "big-bang-ts/together";
    checkExpect(playTogether({ players: { min: 1, max: 1 }, initial: 3, toDraw: () => DOT }).world(), 3);
    const game = bigBang({ initial: 7, toDraw: () => DOT });
    game.done.then(console.log);
    checkExpect(await game.done, game.world() - 5);`;
  writeFileSync(program, `${readFileSync(program, "utf8")}\n${ending}`);
  const failing = await npm(project, ["test"]);
  expect([failing.status, failing.stdout + failing.stderr]).toEqual([
    1,
    expect.stringContaining("but 2 was expected"),
  ]);
});
