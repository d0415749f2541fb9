// Programs as students really write them, each in an awkward folder with no node_modules.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeOutput } from "../../src/tools/node/files.ts";
import {
  imageToColorList,
  loadBitmap,
  press,
  serializeTrace,
  square,
  ticks,
  toPng,
} from "../../src/index.ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { launchChromium, visit } from "../support/browser.ts";
import {
  bigBangCommand,
  commandIn,
  installedProject,
  scratchFolder,
} from "../support/installed.ts";
import { startDev } from "./dev-server.ts";

const PATIENT = { timeout: 180_000 };
const IMPORTS =
  'import { animate, bigBang, beside, emptyScene, loadBitmap, placeImage, square } from "big-bang-ts";\n';
const SLIDE =
  'const toDraw = (x: number) => placeImage(square(10, "solid", "red"), x, 5, square(60, "solid", "blue"));\n';
const SLIDER = `${IMPORTS}${SLIDE}export default { initial: 5, onTick: (x: number) => x + 10, toDraw, ticksPerSecond: 10 };`;

let browser: Browser;
let installed: string;
beforeAll(async () => {
  installed = await installedProject();
  browser = await launchChromium();
});
afterAll(() => browser?.close());

function folderWith(files: Record<string, string | Uint8Array>, name = "Élève 1 (100%)") {
  const folder = join(scratchFolder(), name);
  const all = { "t.json": serializeTrace({ seed: 0, events: [ticks(4)] }), ...files };
  for (const [path, data] of Object.entries(all)) writeOutput(join(folder, path), data);
  return { folder, run: (...words: string[]) => bigBangCommand(installed, words, folder) };
}

const pixels = (page: Page, xs: number[]) =>
  expect.poll(async () => {
    const read = (canvas, xs) =>
      xs.map((x) => canvas.getContext("2d").getImageData(x, 5, 1, 1).data.slice(0, 3).join());
    return page.locator("canvas").first().evaluate(read, xs);
  }, PATIENT);

async function spriteGame() {
  const sprite = (color: string) => toPng(square(10, "solid", color));
  return {
    "program.ts": `\uFEFF${IMPORTS}import { pipe } from "fp-ts/function";
      import { produce } from "immer";
      import { third } from "./art/load";
      const first = await loadBitmap("rouge é.png");
      const [second] = await Promise.all([1].map((n) => loadBitmap(\`art/\${n}.png\`)));
      const game = bigBang<{ n: number }>({
        name: "</title></script><!--<script>",
        initial: produce({ n: 0 }, (draft) => void (draft.n = 1)),
        onTick: (world) => pipe(world, ({ n }) => ({ n: n + 1 })),
        toDraw: () => beside(first, second!, third),
      });
      await game.done;`.replaceAll("\n", "\r\n"),
    "art/load.ts": `${IMPORTS}const named = (name: string) => loadBitmap(new URL(name, import.meta.url));
      export const third = await named("2.png");`,
    "rouge é.png": await sprite("red"),
    "art/1.png": await sprite("lime"),
    "art/2.png": await sprite("blue"),
  };
}
const SPRITE_COLORS = ["255,0,0", "0,255,0", "0,0,255"];

test("a file that awaits its sprites and calls bigBang replays, and builds to a page that holds them", async () => {
  const { folder, run } = folderWith(await spriteGame(), "C# élève");
  expect(await run("replay", "t.json")).toEqual({ status: 0, stdout: "{ n: 5 }\n", stderr: "" });
  const out = join(scratchFolder(), "new folder", "game.html");
  expect(await run("build", "--out", out)).toMatchObject({ status: 0, stderr: "" });
  expect((await run("dev")).stderr).toMatch(/^big-bang: .*cannot serve a path with "#"/);
  expect(readdirSync(folder).sort()).toEqual(["art", "program.ts", "rouge é.png", "t.json"]);
  expect(readFileSync(out, "utf8")).not.toContain("big-bang-test-");
  rmSync(folder, { recursive: true });
  const { page, errors } = await visit(browser, pathToFileURL(out).href);
  await pixels(page, [5, 15, 25]).toEqual(SPRITE_COLORS);
  expect([await page.title(), errors]).toEqual(["</title></script><!--<script>", []]);
  await page.context().close();
});

test("dev debugs such a file, and follows an import that is mended by making its file", async () => {
  const { folder } = folderWith(await spriteGame());
  const { page } = await visit(browser, await startDev(commandIn(installed), folder));
  await pixels(page, [5, 15, 25]).toEqual(SPRITE_COLORS);
  await page.getByRole("button", { name: "Pause" }).click();
  const position = await page.locator(".bbd-position").innerText();
  const banner = (role: string) =>
    expect.poll(() => page.locator(`.banner[role=${role}]`).textContent(), PATIENT);

  writeOutput(join(folder, "art/load.ts"), 'export { third } from "./white.ts";');
  await banner("alert").toContain("./white.ts");
  await banner("status").toMatch(
    /^The type checker says:art.load\.ts:1:\d+: Cannot find module '\.\/white\.ts'[^:]*$/,
  );
  writeOutput(
    join(folder, "art/white.ts"),
    `${IMPORTS}export const third = square(10, "solid", "white");`,
  );
  await pixels(page, [25]).toEqual(["255,255,255"]);
  await banner("status").toBe("");
  expect(await page.locator(".bbd-position").innerText()).toBe(position);
  await page.context().close();
});

test("a film has the play's frames and times, and the picture is its last scene", async () => {
  const { folder, run } = folderWith({ "src/mon jeu.ts": SLIDER });
  const result = await run(
    "replay",
    "t.json",
    "--program",
    "src/mon jeu.ts",
    "--png",
    "a.png",
    "--gif",
    "a.gif",
  );
  expect(result).toMatchObject({ status: 0, stdout: "45\n" });
  const colors = imageToColorList(await loadBitmap(join(folder, "a.png")));
  expect([colors.length, colors[45].red, colors[35].red]).toEqual([3600, 255, 0]);

  const { page } = await visit(browser, pathToFileURL(join(folder, "a.png")).href);
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const context = new OffscreenCanvas(60, 60).getContext("2d");
      const seen = [];
      for (
        let frameIndex = 0;
        frameIndex < decoder.tracks.selectedTrack.frameCount;
        frameIndex += 1
      ) {
        const { image } = await decoder.decode({ frameIndex });
        context.drawImage(image, 0, 0);
        const reds = [5, 15, 25, 35, 45].filter(
          (x) => context.getImageData(x, 5, 1, 1).data[0] > 200,
        );
        seen.push(`${reds} for ${image.duration / 1000}`);
      }
      return seen;
    },
    [...readFileSync(join(folder, "a.gif"))],
  );
  expect(frames).toEqual(["5 for 100", "15 for 100", "25 for 100", "35 for 100", "45 for 1000"]);
  await page.context().close();
});

test("a drift is placed, and the last world is printed all the same", async () => {
  const recorded = {
    initial: 0,
    onTick: (n) => n + 1,
    onKey: () => 0,
    toDraw: () => square(1, "solid", "red"),
  };
  const trace = serializeTrace(recordTrace(recorded, [ticks(150), press("a"), ticks(150)]));
  const { run } = folderWith({
    "program.ts": `${IMPORTS}${SLIDE}animate(toDraw); setInterval(() => 0, 1000);`,
    "t.json": Buffer.from(`\uFEFF${trace}`, "utf16le"),
  });
  const { status, stdout, stderr } = await run("replay", "t.json");
  expect([status, stdout]).toEqual([1, "300\n"]);
  expect(stderr).toMatch(
    /^big-bang: t\.json: the world drifted .* between step 100 and step 200\.[^\n]*\n$/,
  );
});

test("a crash names its step and line, and the world before it is still pictured", async () => {
  const { folder, run } = folderWith({
    "program.ts": `${IMPORTS}${SLIDE}interface Unused {\n}\nconst onTick = (x: number) => (x === 2 ? JSON.parse("") : x + 1);
      bigBang({ initial: 0, onTick, toDraw });`,
  });
  const { status, stdout, stderr } = await run("replay", "t.json", "--png", "a.png");
  expect([status, stdout, existsSync(join(folder, "a.png"))]).toEqual([1, "2\n", true]);
  expect(stderr).toMatch(
    /^big-bang: t\.json: at step 3, onTick failed on a tick: .* \(program\.ts:5\)\n$/,
  );
});

test.each([
  ["\n\nconst = 1;", /program\.ts:3: Unexpected token/],
  ["const unused = 1;", /program\.ts: there is no program here/],
  ['import "./gone.ts";', /program\.ts(:1)?: .*\.\/gone\.ts/],
  ['import "left-padd";', /program\.ts: import: cannot find "left-padd"/],
  [
    'import { circel } from "big-bang-ts"; circel();',
    /program\.ts(:1)?: .*does not export circel\. Did you mean "circle"/,
  ],
  [`${IMPORTS}square(-1, "solid", "red");`, /program\.ts:2: square: expects/],
  [
    `${IMPORTS}await loadBitmap("toad.png");`,
    /program\.ts(:2)?: loadBitmap: cannot load .*toad\.png/,
  ],
  [
    `${IMPORTS}${SLIDE}export default { initial: 0, toDraw, onTik: toDraw };`,
    /program\.ts: .*Did you mean "onTick"/,
  ],
  ['document.title = "";', /program\.ts:1: document\.title: there is no page here/],
])("building %j gets one line, and the last good page stays", async (code, expected) => {
  const { folder, run } = folderWith({ "program.ts": code, "game.html": "good" });
  const { status, stderr } = await run("build", "--out", "game.html");
  expect(stderr).toMatch(/^big-bang: [^\n]+\n$/);
  expect(stderr).toMatch(expected);
  expect([status, readFileSync(join(folder, "game.html"), "utf8")]).toEqual([1, "good"]);
});

test("without Vite, help still works, and the rest say what to install", async () => {
  const bare = await installedProject();
  rmSync(join(bare, "node_modules/vite"), { recursive: true });
  expect(await bigBangCommand(bare, ["--help"])).toMatchObject({ status: 0 });
  expect((await bigBangCommand(bare, ["dev"])).stderr).toMatch(
    /^big-bang: .*npm install --save-dev vite@\S+\n$/,
  );
});
