import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ticks } from "big-bang-ts";
import { eventsArbitrary } from "big-bang-ts/testing";
import { run } from "../../src/big-bang.ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { ROOT } from "../support/browser.ts";
import { fakeHost } from "../support/fake-host.ts";
import { useChromium } from "../support/use-chromium.ts";
import { useFirefox } from "../support/use-firefox.ts";

const pathOf = (name) => `examples/${name}/program.ts`;
const globalOf = (name) => `example_${name.replaceAll("-", "_")}`;
const EXAMPLES = readdirSync(join(ROOT, "examples")).filter((name) =>
  existsSync(join(ROOT, pathOf(name))),
);
const GLOBALS = {
  recorder: "src/world/players/recorder.ts",
  ...Object.fromEntries(EXAMPLES.map((name) => [globalOf(name), pathOf(name)])),
};

const openChromium = useChromium(GLOBALS);
const openFirefox = useFirefox(GLOBALS);

const EVENTS = 80;

/** The longest of a few random plays. Some ticks follow each event, so that held keys take effect. */
function recordInNode(program) {
  const inputs = fc
    .sample(eventsArbitrary(program), { seed: 1, numRuns: 40 })
    .flat()
    .filter(({ kind }) => kind !== "tick");
  const traces = [0, 1, 2].map((seed) => {
    const game = run(program, fakeHost().host, seed);
    for (let at = seed * EVENTS; at < (seed + 1) * EVENTS; at += 1) {
      if (at < inputs.length) game.send(inputs[at]);
      game.send(ticks(1 + (at % 13)));
    }
    return game.trace();
  });
  return traces.reduce((a, b) => (b.checksums.at(-1).step > a.checksums.at(-1).step ? b : a));
}

/** The same for several players, whose events only make sense as a whole play. */
function recordSharedInNode(program) {
  const plays = fc.sample(eventsArbitrary(program), { seed: 1, numRuns: 10 });
  const events = plays.reduce((a, b) => (b.length > a.length ? b : a));
  return recordTrace(program, events, { seed: 1 });
}

/** Runs in the page: plays a trace's events, on the screen if they are one player's, and gives its own checksums. */
function checksumsInPage([name, json]) {
  const { seed, events } = JSON.parse(json);
  const program = window[name].default;
  if (program.players) return recorder.recordTrace(program, events, { seed }).checksums;
  const game = bb.bigBang(program, { seed });
  game.pause();
  events.forEach(game.send);
  return game.trace().checksums;
}

test.each(EXAMPLES)(
  "a play of %s has the same checksums in Node, Chromium and Firefox",
  async (name) => {
    const program = (await import(join(ROOT, pathOf(name)))).default;
    const trace = program.players ? recordSharedInNode(program) : recordInNode(program);
    const hashes = new Set(trace.checksums.map(({ hash }) => hash));
    expect(hashes.size, "the play changes the world").toBeGreaterThan(1);
    for (const page of [(await openChromium()).page, await openFirefox()]) {
      await page.waitForFunction(`"${globalOf(name)}" in window`);
      const job = [globalOf(name), JSON.stringify(trace)];
      expect(await page.evaluate(checksumsInPage, job)).toEqual(trace.checksums);
    }
  },
);
