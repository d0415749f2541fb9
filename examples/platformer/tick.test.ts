import { noKeys, posn, press, release, simulate, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import program from "./program.ts";
import { begin, GRAVITY, JUMP_SPEED, outcomeOf, WALK_SPEED } from "./world.ts";

const OUT_OF_REACH = { x: 700, y: 100, moves: false };
const LEDGE = { left: 60, top: 360, width: 80 };

/** A game on bare ground with the player at x = 100, but for these parts of the level. */
const gameWith = (parts = {}) =>
  begin(
    { start: posn(100, 440), platforms: [], goals: [OUT_OF_REACH], enemies: [], ...parts },
    noKeys,
  );
const withPlayer = (changes, world) => ({ ...world, player: { ...world.player, ...changes } });
const play = (from, ...events) => simulate(program, events, { from });
const eachTick = (count, from) => Array.from({ length: count }, (_, n) => play(from, ticks(n)));

test("the player walks while a key is held, and goes on facing that way", () => {
  const { player } = play(gameWith(), press("left"), ticks(5), release("left"), ticks(5));
  expect(player).toMatchObject({ x: 100 - 5 * WALK_SPEED, facing: "left" });
});

test("with both arrows down, the later one counts until it comes up", () => {
  const both = play(gameWith(), press("left"), press("right"), ticks(1));
  expect(both.player.x).toBe(100 + WALK_SPEED);
  expect(play(both, release("right"), ticks(1)).player.x).toBe(100);
});

test("a jump starts negative, grows by a fixed amount each tick, and is zero on landing", () => {
  const jumped = play(gameWith(), press("up"));
  const speeds = eachTick(3, jumped).map((world) => world.player.fallSpeed);
  expect(speeds).toEqual([JUMP_SPEED, JUMP_SPEED + GRAVITY, JUMP_SPEED + 2 * GRAVITY]);
  expect(play(jumped, ticks(60)).player).toMatchObject({ y: 440, fallSpeed: 0 });
});

test("there is no jumping in the air, even at the top of a jump", () => {
  const atTop = play(gameWith(), press("up"), ticks(-JUMP_SPEED / GRAVITY));
  expect(atTop.player.fallSpeed).toBe(0);
  expect(play(atTop, press("up")).player).toEqual(atTop.player);
});

test("the player jumps up through a platform, lands on it, and can jump from it", () => {
  const landed = play(gameWith({ platforms: [LEDGE] }), press("up"), ticks(60));
  expect(landed.player).toMatchObject({ y: LEDGE.top, fallSpeed: 0 });
  expect(play(landed, press("up")).player.fallSpeed).toBe(JUMP_SPEED);
});

test("the player falls off the end of a platform", () => {
  const onLedge = gameWith({ platforms: [LEDGE], start: posn(100, LEDGE.top) });
  expect(play(onLedge, press("right"), ticks(40)).player.y).toBe(440);
});

test("a goal goes when it is touched, and the last one wins", () => {
  const goals = [150, 300].map((x) => ({ x, y: 420, moves: false }));
  const halfway = play(gameWith({ goals }), press("right"), ticks(20));
  expect(halfway.goals).toMatchObject([{ x: 300 }]);
  expect(outcomeOf(halfway)).toBe("playing");
  expect(outcomeOf(play(halfway, ticks(40)))).toBe("won");
});

test("a moving goal turns back before the edge, and a still one stays", () => {
  const game = gameWith({ goals: [{ x: 780, y: 100, moves: true }, OUT_OF_REACH] });
  expect(play(game, ticks(370)).goals).toMatchObject([{ x: 40, facing: "left" }, { x: 700 }]);
  expect(play(game, ticks(380)).goals[0]).toMatchObject({ x: 38, facing: "right" });
});

test("an enemy drops to a platform, and patrols it and the one that it joins", () => {
  const platforms = [LEDGE, { ...LEDGE, left: 140 }];
  const game = gameWith({ platforms, enemies: [posn(200, 300)] });
  expect(play(game, ticks(11)).enemies).toEqual([{ x: 210, y: 360, facing: "left" }]);
  expect(play(game, ticks(152)).enemies).toEqual([{ x: 70, y: 360, facing: "right" }]);
});

test("landing on an enemy removes it, and the player bounces", () => {
  const above = withPlayer({ y: 410, fallSpeed: 8 }, gameWith({ enemies: [posn(100, 440)] }));
  const after = play(above, ticks(1));
  expect(after.enemies).toEqual([]);
  expect(after.player.fallSpeed).toBeLessThan(0);
  expect(outcomeOf(after)).toBe("playing");
});

test("walking into an enemy loses, and so does jumping into one from below", () => {
  const beside = gameWith({ enemies: [posn(200, 440)] });
  expect(outcomeOf(play(beside, press("right"), ticks(60)))).toBe("lost");
  const overhead = gameWith({ platforms: [LEDGE], enemies: [posn(100, LEDGE.top)] });
  expect(outcomeOf(play(overhead, press("up"), ticks(20)))).toBe("lost");
});

test("once the game is over nothing moves, until r starts it again", () => {
  const game = gameWith({ enemies: [posn(200, 440)] });
  const lost = play(game, press("right"), ticks(60), release("right"));
  expect(play(lost, press("up"), ticks(10))).toEqual(lost);
  expect(play(lost, press("r"))).toEqual(game);
});
