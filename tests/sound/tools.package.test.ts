// What the commands do with a game's sound. The playground has a test of its own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadSound, serializeTrace, square, ticks, toPng, toWav } from "big-bang-ts";
import { expect, onTestFinished, test } from "vitest";
import { startDev } from "../cli/dev-server.ts";
import { counter, COUNTER, folderOf, grade, inCheckout } from "../grader/command.ts";
import { launchChromium, visit } from "../support/browser.ts";
import { node } from "../support/installed.ts";
import { lastSamples, overhear, samplesIn } from "./overhear.ts";
import { addressOf, wav } from "./wav-files.ts";

const COMMAND = inCheckout("dist/tools/cli/main.js");
const CROAK = wav({ bits: 24, channels: 2 });
const PROGRAM = counter(
  `import { loadSound, silence } from "big-bang-ts";
  const CROAK = await loadSound(new URL("./croak.wav", import.meta.url));`,
  'toSound: (_: number, { kind }: { kind: string }) => (kind === "key" ? CROAK : silence)',
);

test("a key plays a file's samples, under dev and in a built page", async () => {
  const folder = folderOf({ "program.ts": PROGRAM, "croak.wav": CROAK });
  expect(await node(folder, [COMMAND, "build", "--out", "game.html"])).toMatchObject({ status: 0 });
  const expected = samplesIn(toWav(await loadSound(addressOf(CROAK))));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const built = pathToFileURL(join(folder, "game.html")).href;
  for (const address of [built, await startDev(COMMAND, folder)]) {
    const { page, errors } = await visit(browser, address);
    await page.getByRole("button", { name: "Mute" }).waitFor();
    await page.evaluate(overhear);
    await page.locator(".big-bang > canvas").press("a");
    await expect.poll(() => lastSamples(page), { timeout: 30_000 }).toEqual(expected);
    expect(errors).toEqual([]);
  }
});

test("no fault in a game's sound costs it a mark", async () => {
  const { resultsOf } = await grade(
    COUNTER,
    folderOf({
      "missing/program.ts": PROGRAM,
      "damaged/program.ts": PROGRAM,
      "damaged/croak.wav": CROAK.subarray(0, 999),
      "wrong/program.ts": counter("", 'toSound() { throw new Error("loud"); }, toMusic: () => 7'),
    }),
  );
  const scores = ["missing", "damaged", "wrong"].map((name) => resultsOf(name).score);
  expect(scores).toEqual([7, 7, 7]);
});

async function command(setup: string, fields: string, ...words: string[]) {
  const folder = folderOf({
    "program.ts": `import { loadBitmap, loadSound, silence, square } from "big-bang-ts";
      ${setup}
      export default { initial: 0, onTick: (n) => n + 1, toDraw: () => square(9, "solid", "red"), ${fields} };`,
    "croak.wav": CROAK,
    "toad.png": await toPng(square(9, "solid", "green")),
    "t.json": serializeTrace({ seed: 0, events: [ticks(4)] }),
  });
  return node(folder, [COMMAND, ...words]);
}

test.each([
  [
    "toSound: (_, __, n) => (n === 3 ? n.a.b : silence)",
    "3",
    /at step 3, toSound failed on a tick: .*program\.ts:3/,
  ],
  [
    "toSound: (_, __, n) => (n === 4 ? 7 : silence)",
    "4",
    /at step 4, toSound returned 7.*or silence\.\n/,
  ],
  ["toMusic: (n) => (n === 4 ? n.a.b : silence)", "4", /toMusic failed/],
  ["toSound: (before, after) => after.a.b", "1", /is given three things: before, event, after/],
])("replay reports the failure of %s", async (fields, world, words) => {
  const { status, stdout, stderr } = await command("", fields, "replay", "t.json");
  expect([status, stdout.trim()]).toEqual([1, world]);
  expect(stderr).toMatch(words);
});

test("replay only warns of a describe or a toSave that fails", async () => {
  const fields = "describe: (n) => n.a.b, toSave: (n) => n.a.b";
  const { status, stdout, stderr } = await command("", fields, "replay", "t.json");
  expect([status, stdout.trim()]).toEqual([0, "4"]);
  expect(stderr).toMatch(/warning: t\.json: describe failed.*\n.*warning: t\.json: toSave failed/);
});

test.each([
  [
    'const A = loadSound("croak.wav");',
    "toMusic: () => A",
    1,
    /^big-bang: program\.ts:2: an await is missing\. Write await loadSound/,
  ],
  [
    'const A = ["croak.wav"].map(loadSound); await loadBitmap("toad.png");',
    "toMusic: () => A[0]",
    1,
    /an await is missing/,
  ],
  [
    'const A = loadSound("croke.wav");',
    "toMusic: () => A",
    1,
    /^big-bang: .*Did you mean "croak.wav"\?\n$/,
  ],
  ['loadBitmap("toad.png");', "", 0, /warning: program\.ts:2: .*await loadBitmap/],
  [
    'const A = loadSound("croak.wav"); const [B] = await Promise.all([A, loadBitmap("toad.png").catch(() => 0)]);',
    "toMusic: () => B",
    0,
    /^$/,
  ],
  [
    "",
    "toSound: (world, event) => silence",
    0,
    /warning: .*before, event, after\. Yours names fewer/,
  ],
  ["", "toSound: (before, event, after) => silence", 0, /^$/],
])("building %s %s has the status %i", async (setup, fields, expected, words) => {
  const { status, stderr } = await command(setup, fields, "build", "--out", "game.html");
  expect(stderr).toMatch(words);
  expect(status).toBe(expected);
});
