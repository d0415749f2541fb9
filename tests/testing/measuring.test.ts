// What the search makes of a world, however its author chose to write it.
import { makeSeed, press, release, withRandom } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { goalRules, searchOf, stepOf } from "../../src/tools/testing/play.ts";
import { newBudget } from "../../src/tools/testing/search/budget.ts";
import { createDice } from "../../src/tools/testing/search/dice.ts";
import { createReader } from "../../src/tools/testing/search/features.ts";
import { runSearch } from "../../src/tools/testing/search/search.ts";
import { programOf } from "../support/programs.ts";

function distancesIn(world) {
  const measures = [];
  const { values } = createReader(measures)(world);
  return values.filter((_, index) => measures[index].kind === "distance");
}

/** A search of a program for nothing. */
function configOf(program) {
  const rules = goalRules(program, () => false, stepOf(program));
  return searchOf(program, rules, { dice: createDice(0), budget: newBudget(20_000, 0) });
}

/** Every move of a short search, as the nodes before and after it. */
function movesOf(program) {
  const moves = [];
  const onNode = (node, from) => from && moves.push({ from, node });
  expect(runSearch({ ...configOf(program), purpose: "fault", onNode }).find).toBeUndefined();
  return moves;
}

describe("positions", () => {
  test.each([
    { hero: { x: 1, y: 2 }, key: { x: 4, y: 6 } },
    { hero: { row: 2, col: 1 }, key: { row: 6, col: 4 } },
    { hero: [1, 2], key: [4, 6] },
    { heroX: 1, heroY: 2, keyX: 4, keyY: 6 },
    { hero_y: 2, hero_x: 1, key: [4, 6] },
    { px: 1, py: 2, key: { x: 4, row: 6 } },
  ])("are found in %j", (world) => {
    expect(distancesIn(world)).toEqual([7]);
  });

  test.each([
    { x: 1, y: 2, dx: 4, dy: 6 },
    { x: 1, y: 2, velX: 4, velY: 6 },
    { x: 1, y: 2, keyX: 4, doorY: 6 },
    { x: 1, y: 2, color: [4, 6, 8] },
  ])("are not made up in %j", (world) => {
    expect(distancesIn(world)).toEqual([]);
  });

  test("a pair has a range for each half, and a list that begins with two items is still a list", () => {
    const program = programOf(
      { at: [0, 5], coins: [10, 20] },
      { onKey: ({ at, coins }) => ({ at: [Math.min(3, at[0] + 1), 5], coins: coins.slice(1) }) },
    );
    expect(checkProgram(program, { maxEvents: 3000 }).reached.ranges).toMatchObject({
      "world.at[0]": { min: 0, max: 3 },
      "world.at[1]": { min: 5, max: 5 },
      "world.coins.length": { min: 0, max: 2 },
    });
  });
});

test("a restart is known for one, though it deals new cards", () => {
  const dealt = (from) => {
    const [cards, seed] = withRandom(from, (random) => [0, 1, 2].map(() => random.int(1, 999)));
    return { level: 1, score: 0, first: cards[0], second: cards[1], third: cards[2], seed };
  };
  const program = programOf(dealt(makeSeed(0)), {
    onStart: (_, seed) => dealt(seed),
    onKey: (w, key) =>
      key === "r" ? dealt(w.seed) : { ...w, level: w.level + 1, score: w.score + 5 },
    controls: { r: "restart", " ": "go on" },
  });
  const wentBack = movesOf(program)
    .slice(1000)
    .filter(({ from, node }) => from.state.world.level > 1 && node.state.world.level === 1);
  expect(wentBack.length).toBeGreaterThan(50);
  expect(wentBack.filter(({ node }) => !node.isRestart)).toHaveLength(0);
});

test("a toad's row is not taken for its lives, though each last hop changes both", () => {
  const program = programOf(
    { row: 0, lives: 3, time: 0 },
    {
      onTick: (w) => ({ ...w, time: w.time + 1 }),
      onKey(w, key) {
        if (key !== "up") return w;
        return w.row < 6 ? { ...w, row: w.row + 1 } : { ...w, row: 0, lives: w.lives - 1 };
      },
      stopWhen: (w) => w.lives === 0,
      controls: { up: "hop", a: "croak", b: "croak", c: "croak", d: "croak", e: "croak" },
    },
  );
  const losers = movesOf(program).flatMap(({ node }) => (node.hasLost ? [node.state.world] : []));
  expect(new Set(losers.map(({ lives }) => lives))).toEqual(new Set([0, 1, 2]));
});

test("one more input may be a jump with a key that is still down from the last", () => {
  const ignore = (w) => w;
  const handlers = { onTick: ignore, onKey: ignore, onRelease: ignore };
  const config = configOf(programOf(0, { ...handlers, keyRepeat: false, controls: { " ": "up" } }));
  const state = config.step(config.start(), press(" "));
  const moves = Array.from({ length: 30 }, () => config.mover.oneInput(state));
  expect(moves).toContainEqual([release(" "), press(" ")]);
});
