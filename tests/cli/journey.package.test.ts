// A student's whole path, outside the checkout, starting from the packed tarball.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { downloadFrom, launchChromium, visit } from "../support/browser.ts";
import {
  bigBangCommand,
  commandIn,
  INSTALL,
  installedProject,
  npm,
  scratchFolder,
} from "../support/installed.ts";
import { startDev } from "./dev-server.ts";

const PATIENT = { timeout: 180_000 };
let browser: Browser;
let project: string;

beforeAll(async () => {
  project = join(scratchFolder(), "Mon jeu d'été");
  const made = await bigBangCommand(await installedProject(), ["new", project]);
  expect(made).toMatchObject({ status: 0, stderr: "" });
  expect(await npm(project, INSTALL)).toMatchObject({ status: 0 });
  browser = await launchChromium();
});
afterAll(() => browser?.close());

test.each(["test", "typecheck", "lint"])("npm run %s passes in a new project", async (script) => {
  const { status, stdout, stderr } = await npm(project, ["run", script]);
  expect(status, stdout + stderr).toBe(0);
});

test("dev replays each edit to the same step, shows mistakes, and saves a trace that replays", async () => {
  const path = join(project, "program.ts");
  const original = readFileSync(path, "utf8");
  const edit = (old: string, code: string) => writeFileSync(path, original.replace(old, code));
  const url = await startDev(commandIn(project), project);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { page, errors, blocked } = await visit(browser, url);
  const textOf = (selector: string) =>
    expect.poll(() => page.locator(selector).first().textContent(), PATIENT);
  const appleY = () => textOf("[role=treeitem]:has(.bbd-name:text-is('y:'))");
  await textOf(".bbd-position").toMatch(/of [1-9]\d/);
  await page.getByRole("slider").fill("10");
  await appleY().toBe("y: 50 was 45");

  edit("FALL = 5", "FALL = 7");
  await appleY().toBe("y: 70 was 63");
  await textOf(".bbd-position").toMatch(/^Step 10 of/);
  expect([errors, blocked]).toEqual([[], []]);

  edit("FALL = 5", "FALL: string = 3");
  await textOf(".banner[role=status]").toMatch(
    /program\.ts:\d+:\d+: Type 'number' is not assignable to type 'string'/,
  );
  await appleY().toBe("y: 30 was 27");

  edit("FALL = 5", "FALL = = 5");
  await textOf(".banner[role=alert]").toMatch(/program\.ts does not run.*Unexpected token/s);

  edit("if (apple.y <", 'if (apple.y === 20) throw new Error("wormy");\n  if (apple.y <');
  await textOf(".bbd-problem").toMatch(/step 5\.\nonTick failed on a tick: wormy/);
  await textOf(".banner[role=alert]").toBe("");
  await textOf(".banner[role=status]").toBe("");

  writeFileSync(path, original);
  await appleY().toBe("y: 50 was 45");
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Alt+p");
  const { name, text } = await downloadFrom(page, "Save trace");
  writeFileSync(join(project, name), text);
  const replayed = await bigBangCommand(project, ["replay", name]);
  expect(replayed).toMatchObject({ status: 0, stdout: expect.stringContaining("basket: 160") });
  await page.context().close();
});

test("npm run build writes one file that plays from file://", async () => {
  expect(await npm(project, ["run", "build"])).toMatchObject({ status: 0 });
  const alone = join(scratchFolder(), "game.html");
  copyFileSync(join(project, "dist/game.html"), alone);
  const { page, errors, blocked } = await visit(browser, pathToFileURL(alone).href);
  await expect
    .poll(() => page.locator("[aria-live]").textContent(), PATIENT)
    .toMatch(/Caught: [1-9]|Lives: [0-2]/);
  expect([await page.title(), errors, blocked]).toEqual(["Catch", [], []]);
  expect(readFileSync(alone, "utf8")).not.toContain("big-bang-debugger");
});
