// What the commands do with a game's sound. The playground has a test of its own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadSound, toWav } from "big-bang-ts";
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
