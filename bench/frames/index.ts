// A whole frame through bigBang, beside hand-written Canvas2D, p5, Konva and Racket.
import type { Browser } from "playwright-core";
import { launchChromium, visit } from "../../tests/support/browser.ts";
import { serveBundle } from "../../tests/support/serve-bundle.ts";
import { printRows, printTable, rounded, type Row } from "../table.ts";
import { median, ratio } from "../timing.ts";
import type * as Race from "./race.ts";
import { drawInRacket, racketVersion } from "./racket.ts";
import { differenceBetween } from "./same-picture.ts";

declare const racing: typeof Race;

const ROUNDS = 21;

/** Each scene's title, and the most that its frame may cost over hand-written code. */
const SCENES: Readonly<Record<Race.SceneName, readonly [title: string, target: number]>> = {
  breakout: ["Breakout", 0.3],
  circles: ["1,000 circles", 1.1],
  "more-circles": ["10,000 circles", 1.1],
  rotating: ["500 rotating bitmaps", 1.1],
  life: ["Life, 100 × 100", 0.6],
  text: ["30 lines of scrolling text", 1.5],
  tiles: ["A scrolling map of 475 tiles", 0.35],
  crowd: ["400 sprites", 0.4],
  rebuilt: ["400 sprites, each rebuilt", 1.1],
  turning: ["400 sprites, each turning", 1.1],
};

const COLUMNS = {
  ours: "big-bang-ts",
  hand: "Hand-written",
  p5: "p5",
  Konva: "Konva",
  Racket: "Racket",
};

/** Races the named scenes, or all of them. */
export async function run(...named: readonly string[]): Promise<void> {
  const known = Object.keys(SCENES);
  const unknown = named.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no scene "${unknown}". There are: ${known.join(", ")}.`);
  const site = await serveBundle({ racing: "bench/frames/race.ts" });
  const browser = await launchChromium();
  const racket = racketVersion();
  console.log(`Chromium ${browser.version()}, software canvas; ${racket ?? "no Racket"}\n`);
  try {
    const results = new Map<Race.SceneName, Race.Result>();
    for (const name of (named.length > 0 ? named : known) as Race.SceneName[]) {
      const inPage = await raceInPage(browser, site.url, name);
      const result = racket === undefined || !inPage.inRacket ? inPage : withRacket(inPage);
      await expectSamePictures(name, result);
      results.set(name, result);
    }
    printTable(
      ["Milliseconds a frame", ...Object.values(COLUMNS)],
      [...results].map(([name, { samples }]) => [
        SCENES[name][0],
        ...Object.keys(COLUMNS).map((who) => (samples[who] ? rounded(median(samples[who])) : "")),
      ]),
    );
    printRows([...results].flatMap(([name, result]) => rowsOf(name, result)));
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function raceInPage(
  browser: Browser,
  url: string,
  name: Race.SceneName,
): Promise<Race.Result> {
  const { page } = await visit(browser, url);
  await page.waitForFunction("window.racing");
  const result = await page.evaluate((job) => racing.race(...job), [name, ROUNDS] as const);
  await page.context().close();
  return result;
}

function withRacket(result: Race.Result): Race.Result {
  const { times, png } = drawInRacket(result);
  const { samples, pictures } = result;
  return {
    ...result,
    samples: { ...samples, Racket: times },
    pictures: { ...pictures, Racket: png },
  };
}

async function expectSamePictures(
  name: string,
  { pictures, lettering }: Race.Result,
): Promise<void> {
  const { ours = "", ...peers } = pictures;
  for (const [peer, picture] of Object.entries(peers)) {
    const difference = await differenceBetween(ours, picture, lettering);
    if (difference !== undefined)
      throw new Error(`${name}: ${peer} drew something else: ${difference}`);
  }
}

function rowsOf(name: Race.SceneName, { samples }: Race.Result): readonly Row[] {
  const [work, atMost] = SCENES[name];
  const { ours = [], hand = [], shortcut, p5 = [], Konva = [] } = samples;
  const nearest = Math.max(ratio(ours, p5), ratio(ours, Konva));
  const unit = "× hand-written that skips shapes";
  return [
    { work, figure: ratio(ours, hand), unit: "× hand-written", atMost },
    ...(shortcut ? [{ work, figure: ratio(ours, shortcut), unit }] : []),
    { work, figure: nearest, unit: "× the faster of p5 and Konva", atMost: 1 },
  ];
}
