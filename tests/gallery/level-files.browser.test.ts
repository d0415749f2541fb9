import { centerOf, findLabeled, parseTrace, replay, sceneOf, textsOf } from "big-bang-ts";
import { expect, test } from "vitest";
import editor from "../../examples/level-editor/program.ts";
import platformer from "../../examples/platformer/program.ts";
import { downloadFrom } from "../support/browser.ts";
import { startGallery } from "./sites.ts";
import { hear, useSite } from "./use-site.ts";

const open = useSite(startGallery);

/** Clicks a point of the scene, however far the page has shrunk the canvas. */
async function clickAt(page, { x, y }) {
  const canvas = page.locator(".screen canvas");
  const zoom = (await canvas.boundingBox()).width / 800;
  await canvas.click({ position: { x: x * zoom, y: y * zoom } });
}

function pick(page, tool) {
  const [button] = findLabeled(sceneOf(editor, editor.initial), `${tool} button`);
  return clickAt(page, centerOf(button));
}

async function openFile(page, contents) {
  const click = page.getByRole("button", { name: "Open", exact: true }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click]);
  await chooser.setFiles({
    name: "level.json",
    mimeType: "application/json",
    buffer: Buffer.from(contents),
  });
}

test("a level drawn with the mouse is saved, played to a win, and replayed in Node without its file", async () => {
  const drawing = await open("level-editor.html");
  for (const x of [120, 200, 280]) await clickAt(drawing, { x, y: 310 });
  await pick(drawing, "start");
  await clickAt(drawing, { x: 100, y: 280 });
  await pick(drawing, "goal");
  await clickAt(drawing, { x: 280, y: 280 }); // out of reach, but for the platforms
  const file = await downloadFrom(drawing, "Save");
  expect(file.name).toBe("level-editor.json");

  const playing = await open("platformer.html");
  await openFile(playing, `\uFEFF${file.text.replaceAll("\n", "\r\n")}`);
  await hear(playing, "0 of 1");
  await playing.getByRole("button", { name: "Restart" }).click();
  await hear(playing, "0 of 1");
  await playing.keyboard.down("ArrowRight");
  await hear(playing, "You win");
  await playing.getByRole("button", { name: "Debug" }).click();
  const trace = parseTrace((await downloadFrom(playing, "Save trace")).text).right;

  const world = replay(platformer, trace).right;
  expect(trace.checksums.length).toBeGreaterThan(0);
  expect(world.level.platforms.map(({ left }) => left)).toEqual([80, 160, 240]);
  expect(textsOf(sceneOf(platformer, world))).toContain("You win");
});

test("neither a bad file nor a stray Restart loses the level that is being edited", async () => {
  const page = await open("level-editor.html");
  await clickAt(page, { x: 200, y: 310 });
  const { text } = await downloadFrom(page, "Save");
  for (const [contents, cause] of [
    [text.slice(0, 80), "it is cut short"],
    [text.replace('"version": 1', '"version": 2'), "version should be 1, but is 2"],
    [text.replace('"top"', '"tip"'), "platforms[0].top is missing"],
    [text.padEnd(100_001), "the limit is 100000"],
    [text.padEnd(11_000_000), "the limit is 10 MB"],
  ]) {
    await openFile(page, contents);
    await page.locator(".screen").getByText(cause).waitFor({ state: "attached" });
  }
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return dialog.dismiss();
  });
  await page.getByRole("button", { name: "Restart" }).click();
  expect(questions).toEqual([expect.stringContaining("will be lost")]);
  expect((await downloadFrom(page, "Save")).text).toBe(text);
});
