import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadSound, tone, toWav } from "big-bang-ts";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { folderOf } from "../grader/command.ts";
import { downloaded, drop, evaluate, follow, GAME, press } from "../playground/use-playground.ts";
import { projectOf, textOf, typeAtEnd, usePlayground } from "../playground/use-playground.ts";
import { visit } from "../support/browser.ts";
import { lastSamples, overhear, samplesIn } from "./overhear.ts";
import { addressOf, wav } from "./wav-files.ts";

const playground = usePlayground();
const CROAK = wav({ bits: 24, channels: 2 });

const PROGRAM = `bigBang({ initial: 0, onKey: (n) => n + 1, toDraw: () => emptyScene(99, 99),
  toSound: (_, event) => (event.kind === "key" ? CROAK : silence) });`;

test("a dropped sound is played by its value, its game and its download, and is kept", async () => {
  const expected = samplesIn(toWav(await loadSound(addressOf(CROAK))));
  const expectCroak = (page) =>
    expect.poll(() => lastSamples(page), { timeout: 30_000 }).toEqual(expected);
  async function playGame(page, canvas) {
    await page.evaluate(overhear);
    await page.locator(canvas).press("a");
    await expectCroak(page);
  }

  const { page, errors } = await playground.fresh();
  await follow(page, projectOf('import { bigBang, emptyScene, silence } from "big-bang-ts";\n'));
  await drop(page, { "croak.WAV": CROAK, "song.mp3": CROAK, "half.wav": CROAK.subarray(0, 999) });
  await textOf(page, "#notice span").toMatch(
    /^Added croak.WAV. song.mp3 was not added: a sound has to be a WAV file. To make one, .*half.wav was not added: it is damaged: it is cut short.$/,
  );
  await press(page, "Use it in the code");
  await typeAtEnd(page, PROGRAM);
  await press(page, "Run");
  await textOf(page, "#problem-count").toBe("No problems");
  await playGame(page, GAME);

  await evaluate(page, '[tone("E4", 0.01), silence]');
  await press(page, "Play a sound (0.01 s: E4)");
  await expect.poll(() => lastSamples(page)).toEqual(samplesIn(toWav(tone("E4", 0.01))));
  await press(page, "Sprites");
  await press(page, "Play croak.WAV");
  await expectCroak(page);
  await page.keyboard.press("Escape");

  const zipped = Object.entries(unzipSync((await downloaded(page, "The project")).bytes));
  expect(Buffer.compare(zipped.find(([path]) => path.endsWith("/croak.WAV"))[1], CROAK)).toBe(0);
  const file = join(folderOf({}), "game.html");
  writeFileSync(file, (await downloaded(page, "The game")).bytes);
  const game = await visit(page.context().browser(), pathToFileURL(file).href);
  await playGame(game.page, ".big-bang > canvas");

  await page.reload();
  await page.locator(".cm-content").getByText("croak.WAV").waitFor();
  await press(page, "Run");
  await playGame(page, GAME);
  expect([...errors, ...game.errors]).toEqual([]);
});
