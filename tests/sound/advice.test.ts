import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { loadSound, press, tone, toWav } from "../../src/index.ts";
import { showValue } from "../../src/messages/show-value.ts";
import { advisedEffectOf } from "../../src/world/sound-advice.ts";

test.each([
  [(event) => event.key.length, /\(toSound is given three things: before, event, after\)$/],
  [(before, after) => after - before, /\(toSound is given three things: before, event, after\)$/],
  [(_, __, after) => after, /or silence\.$/],
])("the failure of %s lists the parameters only if it names too few", (toSound, words) => {
  expect(() => advisedEffectOf({ toSound }, 0, press("a"), 1)).toThrow(words);
});

test("a recording goes by its file's name, if it has one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "big coin.wav");
  writeFileSync(path, await toWav(tone(311, 0.01)));
  expect(showValue(await loadSound(pathToFileURL(path)))).toBe("a sound (0.01 s: big coin.wav)");

  const nameless = async (hertz) =>
    loadSound(`data:;base64,${Buffer.from(await toWav(tone(hertz, 0.01))).toString("base64")}`);
  const [one, other] = [await nameless(312), await nameless(313)];
  expect(showValue(one)).toBe("a sound (0.01 s: a recording)");
  expect(one.contrast(other)).toBe("Note 1 is a different recording.");
});
