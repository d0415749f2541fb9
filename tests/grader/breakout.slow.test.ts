import { expect, test } from "vitest";
import hidden from "../../course/breakout/hidden/rubric.ts";
import visible from "../../course/breakout/rubric.ts";
import * as starter from "../../course/breakout/starter/program.ts";
import { bouncy } from "./fixtures/breakouts/bouncy/game.ts";
import { classic } from "./fixtures/breakouts/classic/game.ts";
import { grid } from "./fixtures/breakouts/grid/game.ts";
import { judge } from "./in-process.ts";

const ALL = [...visible, ...hidden];
const PLAY = ALL.filter(({ name }) => name.startsWith("Play"));
const EXTRAS = ALL.filter(({ name }) => name.startsWith("Extra"));

/** Which checks are lost, by the names of their functions. */
async function lostBy(items, exports) {
  const { lost } = await judge(items, exports);
  return items.filter(({ name }) => name in lost).map((item) => item.judge.name);
}

test("a small correct game gets full marks for play", async () => {
  expect(await lostBy(PLAY, { default: grid({ rows: 2, columns: 4 }) })).toEqual([]);
});

test.each(["ball", "paddle", "brick", "life"])("a missing %s label is named", async (name) => {
  const { lost } = await judge(PLAY, { default: classic({ rows: 1, fault: `no ${name} label` }) });
  expect(Object.keys(lost)).toContain("Play: the scene has its four labels");
  for (const { message } of Object.values(lost)) expect(message).toContain(`label "${name}"`);
});

test("the extras are earned by a game that has them, and not by one that does not", async () => {
  expect(
    await lostBy(EXTRAS, { default: bouncy({ rows: 2, columns: 3 }), breakout: bouncy }),
  ).toEqual([]);
  expect(await lostBy(EXTRAS, { default: classic({ rows: 1 }) })).toHaveLength(EXTRAS.length);
});

test("the starter earns nothing for rules that it has no chance to break", async () => {
  const { lost } = await judge(ALL, starter);
  expect(ALL.map(({ name }) => name).filter((name) => !(name in lost))).toEqual([
    "Play: each ball is served without a key press",
    "Play: no handler crashes",
  ]);
});
