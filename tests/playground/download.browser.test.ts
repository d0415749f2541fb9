import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { visit } from "../support/browser.ts";
import {
  downloaded,
  GAME,
  middlePixel,
  press,
  SPRITE_GAME,
  textOf,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();

test("a downloaded game is one file that plays offline, whatever its texts hold", async () => {
  const page = await playground.load(SPRITE_GAME);
  const { name, bytes } = await downloaded(page, "The game");
  const folder = mkdtempSync(join(tmpdir(), "big-bang-game-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  const game = await visit(page.context().browser(), pathToFileURL(join(folder, name)).href);
  await expect
    .poll(() => middlePixel(game.page, "canvas"))
    .toEqual([255, 0, 0, expect.any(Number)]);
  await game.page.keyboard.press("a");
  await expect.poll(() => middlePixel(game.page, "canvas")).toEqual([0, 0, 255, 255]);
  expect([await game.page.title(), game.errors, game.blocked]).toEqual([SPRITE_GAME.name, [], []]);
  await game.page.context().close();
});

test("a downloaded project opens in the playground again", async () => {
  const page = await playground.load("");
  await playground.load(SPRITE_GAME);
  const { name, bytes } = await downloaded(page, "The project");
  await playground.load("");
  await press(page, "Open");
  await page.setInputFiles("dialog input", { name, mimeType: "application/zip", buffer: bytes });
  await textOf(page, "#tabs button").toBe("program.ts\nsize.ts");
  await expect.poll(() => middlePixel(page, GAME)).toEqual([255, 0, 0, expect.any(Number)]);
});

test("a game that cannot be read is not downloaded, and the line is named", async () => {
  const page = await playground.load("\nconst = 1;");
  await press(page, "Download");
  await press(page, "The game");
  await textOf(page, "#notice").toContain("Nothing was downloaded: mend program.ts, line 2");
});
