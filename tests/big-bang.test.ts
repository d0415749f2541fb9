import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import {
  bigBang,
  mouse,
  parseTrace,
  press,
  release,
  replay,
  text,
  textsOf,
  ticks,
  type Program,
} from "big-bang-ts";
import { run } from "../src/big-bang.ts";
import { fakeHost } from "./support/fake-host.ts";
import { anyEvents, programOf, wanderer } from "./support/programs.ts";

const counter = programOf(0, {
  onTick: (n) => n + 1,
  onKey: (n) => n + 100,
  toDraw: (n) => text(String(n), 9, "red"),
});

function start<W>(program: Program<W>, seed?: number) {
  const { host, told, wait } = fakeHost();
  const shown = () => told.views.flatMap((view) => textsOf(view.scene));
  return { game: run(program, host, seed), told, wait, shown };
}

test.each([24, 60, 144, 240])("30 ticks a second is 300 ± 1 in 10 s on a %i Hz screen", (hertz) => {
  const { game, told, wait } = start({ ...counter, ticksPerSecond: 30 });
  told.listener.onFrame(told.time);
  wait(10, hertz);
  expect(Math.abs(game.world() - 300)).toBeLessThanOrEqual(1);
});

test("the clock runs at 28 by default, and can be slower than the longest gap", () => {
  const [usual, slow] = [start(counter), start({ ...counter, ticksPerSecond: 0.5 })];
  for (const { wait } of [usual, slow]) wait(10.02);
  expect([usual.game.world(), slow.game.world()]).toEqual([280, 5]);
});

test("a minute in a hidden tab brings no burst of ticks", () => {
  const { game, told, wait } = start(counter);
  wait(1);
  const before = game.world();
  told.time += 60_000;
  wait(1 / 60);
  expect(game.world() - before).toBe(1);
});

test.each([50, 200])("ticks that take %i ms slow the game, one to a frame", (cost) => {
  const { game, told, wait } = start({ ...counter, onTick: (n) => ((told.time += cost), n + 1) });
  wait(1);
  const before = game.world();
  wait(10 / 60);
  expect(game.world() - before).toBe(10);
});

test("the first world is drawn at once, and after that only a world that has changed", () => {
  const { game, told, wait, shown } = start({ ...counter, onTick: (n) => n });
  wait(1);
  told.listener.onEvent(press("a"));
  game.send(release("a"));
  expect(shown()).toEqual(["0", "100"]);
});

test("when stopWhen holds, the final world stays on screen and nothing more happens", async () => {
  const { game, told, wait, shown } = start({ ...counter, stopWhen: (n) => n >= 3 });
  game.send(ticks(10));
  game.resume();
  game.send(press("a"));
  wait(1);
  expect(await game.done).toBe(3);
  expect([shown(), told.views.at(-1)?.isFinal, told.phases]).toEqual([
    ["0", "3"],
    true,
    ["playing", "over"],
  ]);
  expect(game.trace().events).toEqual([ticks(3)]);
});

test("a game can be over before it begins", async () => {
  const { game, shown } = start({
    ...counter,
    stopWhen: () => true,
    lastScene: () => text("end", 9, "red"),
  });
  expect([await game.done, shown()]).toEqual([0, ["end"]]);
});

test("a pause stops the clock but not send, and its time is not made up", () => {
  const { game, wait } = start(counter);
  game.pause();
  wait(0.2);
  game.send(ticks(1));
  game.resume();
  wait(1 / 60);
  expect(game.world()).toBe(1);
});

test("stop ends the game with the world that it had", async () => {
  const { game, told } = start(counter);
  game.send(ticks(2));
  game.stop();
  game.stop();
  game.send(ticks(2));
  expect([await game.done, game.world(), told.phases]).toEqual([2, 2, ["playing", "closed"]]);
});

test("subscribers hear each step in order, and what they send waits its turn", () => {
  const { game } = start(counter);
  const heard: unknown[] = [];
  game.subscribe((before) => void (before === 0 && game.send(press("a"))));
  const unsubscribe = game.subscribe((...step) => heard.push(step));
  game.send(ticks(2));
  unsubscribe();
  game.send(ticks(1));
  expect(heard).toEqual([
    [0, ticks(1), 1],
    [1, ticks(1), 2],
    [2, press("a"), 102],
  ]);
});

test("the trace of any play, with the seed that the runtime picked, replays to its world", () => {
  fc.assert(
    fc.property(anyEvents, (events) => {
      const { game } = start(wanderer);
      events.forEach(game.send);
      expect(replay(wanderer, game.trace())).toEqual(right(game.world()));
    }),
  );
  expect(start(wanderer, 7).game.trace().seed).toBe(7);
  expect(new Set([1, 2, 3].map(() => start(wanderer).game.trace().seed)).size).toBeGreaterThan(1);
});

test("a failure ends the game, and its trace holds the crashing event", async () => {
  const program = { ...counter, onKey: () => NaN };
  const { game, told } = start(program, 1);
  [ticks(5), press("x"), ticks(5)].forEach(game.send);
  await expect(game.done).rejects.toThrow('onKey made NaN ("not a number") on the key "x"');
  expect([game.world(), told.phases.at(-1), told.failures.length]).toEqual([5, "over", 1]);
  expect(parseTrace(told.failures[0].traceFile ?? "")).toMatchObject({
    right: { events: [ticks(5), press("x")] },
  });
});

test("a toDraw that fails is blamed with the event before it", async () => {
  const { game } = start({ ...counter, toDraw: (n) => (n > 0 ? (n as never) : counter.toDraw(n)) });
  game.send(press("x"));
  await expect(game.done).rejects.toThrow('toDraw returned 100 on the key "x"');
});

test("a toSave or describe that fails is shown like any other failure", () => {
  const [saver, speaker] = [
    start({ ...counter, toSave: () => 1 as never }),
    start({ ...counter, describe: () => 1 as never }),
  ];
  saver.told.listener.onSave();
  speaker.told.views[0].describe();
  expect([saver, speaker].map(({ told }) => told.failures[0].error.message)).toEqual([
    "toSave returned 1. It must return a string.",
    "describe returned 1. It must return a string.",
  ]);
});

test("a program that cannot start is shown, and throws", () => {
  const { host, told } = fakeHost();
  expect(() => run({ ...counter, checkWith: () => false }, host)).toThrow(
    "The initial world fails",
  );
  expect(told.failures).toHaveLength(1);
});

test("in Node, bigBang points to simulate", () => {
  expect(() => bigBang(counter)).toThrow(
    "bigBang: needs a web page to draw on. In Node or in a test, use simulate",
  );
});

test("Racket's way of giving the first world is translated", () => {
  expect(() => bigBang(0 as never, counter as never)).toThrow(
    "takes one record, with the first world in it",
  );
});

test("an hour of play, with a key and a mouse move on every tick, adds under 5 MB", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const heap = () => (collect(), process.memoryUsage().heapUsed);
  const follow = (_: unknown, x: number, y: number) => ({ x, y });
  const program = programOf({ x: 0, y: 0 }, { onTick: (at) => ({ ...at }), onMouse: follow });
  const game = run(program, { ...fakeHost().host, show: () => undefined });
  const before = heap();
  for (let tick = 0; tick < 100_000; tick += 1) {
    [ticks(1), press("left"), mouse(tick % 797, tick % 601, "move")].forEach(game.send);
  }
  expect(heap() - before).toBeLessThan(5e6);
  expect(game.trace().events).toHaveLength(300_000);
});
