import { expect, test } from "vitest";
import {
  initialWorld,
  load,
  mouse,
  press,
  release,
  sceneOf,
  simulate,
  step,
  text,
  textsOf,
  ticks,
} from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { run } from "../../src/big-bang.ts";
import { programOf } from "../support/programs.ts";
import { logbook } from "../support/shared-programs.ts";

const broken = (): never => {
  throw new Error("oops");
};

test("each handler is told which player it was", () => {
  const inputs = [by(2, press("a")), by(1, release("b")), by(2, mouse(3, 4, "move"))];
  expect(simulate(logbook, [join(1), join(2), ...inputs, ticks(2), leave(1)])).toEqual([
    ...["1 joins", "2 joins", "2 presses a", "1 releases b", "2 move 3,4"],
    ...["tick", "tick", "1 leaves"],
  ]);
});

test("a handler of a program for one player is never handed a player", () => {
  const onKey = (n: number, _key: string, stride = 10) => n + stride;
  expect(simulate(programOf(0, { onKey }), [press("a")])).toBe(10);
});

test("onTick is the same for everyone, and is handed no player", () => {
  const onTick = (n: number, stride = 10) => n + stride;
  expect(step({ ...programOf(0), players: { min: 1, max: 2 }, onTick }, 0, ticks(2))).toBe(20);
});

test("each player has a scene, and a last scene, of their own", () => {
  const ending = {
    ...logbook,
    stopWhen: (log) => log.length > 0,
    lastScene: (_log, player) => text(`Bye, ${player}`, 20, "black"),
  };
  expect(textsOf(sceneOf(ending, [], 2))).toEqual(["2 sees 0"]);
  expect(textsOf(sceneOf(ending, ["over"], 3))).toEqual(["Bye, 3"]);
});

test("a world that has stopped takes no more players", () => {
  const ending = { ...logbook, stopWhen: (log) => log.length > 0 };
  expect(simulate(ending, [join(1), join(2), by(1, press("a"))])).toEqual(["1 joins"]);
});

test("the seed and a starting world work as they do for one player", () => {
  const seeded = { ...logbook, onStart: (_log, seed) => [JSON.stringify(seed)] };
  expect(simulate(seeded, [], { seed: 5 })).toEqual(initialWorld(seeded, 5));
  expect(initialWorld(seeded, 5)).not.toEqual(initialWorld(seeded, 6));
  expect(simulate(seeded, [join(1)], { from: ["so far"] })).toEqual(["so far", "1 joins"]);
});

test.each([
  [{ onJoin: broken }, join(2), "onJoin failed on player 2 joining: oops"],
  [{ onLeave: () => undefined }, leave(2), "onLeave returned nothing on player 2 leaving."],
  [{ onKey: broken }, by(3, press("a")), 'onKey failed on the key "a" from player 3: oops'],
  [{ onJoin: (log) => log.push("x") }, join(1), "onJoin tried to mutate the world on player 1"],
  [{ checkWith: (log) => log.length === 0 }, join(1), "onJoin made a world that fails checkWith"],
])("a mistake names the handler, the event and the player: %#", (fields, event, words) => {
  expect(() => simulate({ ...logbook, ...fields }, [event])).toThrow(words);
});

test.each([
  [{ players: 2 }, "expects whole numbers such as { min: 2, max: 4 } as players, given 2"],
  [{ players: { min: 3, max: 2 } }, "expects 1 <= min <= max <= 64 as players"],
  [{ players: { min: 0, max: 2 } }, "expects 1 <= min <= max <= 64 as players"],
  [{ onjoin: broken }, 'has no field "onjoin". Did you mean "onJoin"?'],
  [{ onNew: broken }, 'has no field "onNew". Did you mean "onJoin"?'],
  [{ onDisconnect: broken }, 'Did you mean "onLeave"?'],
  [{ onTik: broken }, 'Did you mean "onTick"?'],
  [{ onJoin: 3 }, "expects a function as onJoin, given 3"],
  [{ onKey: 3 }, "expects a function as onKey, given 3"],
  [{ onLoad: broken }, 'a program for several players has no field "onLoad"'],
])("a malformed program is refused: %j", (fields, words) => {
  expect(() => simulate({ ...logbook, ...fields }, [])).toThrow(words);
});

test.each([
  [() => step(logbook, [], press("a")), 'Say who did it, as in by(1, press("a")).'],
  [() => step(logbook, [], load("")), "step: expects join, leave, by or ticks"],
  [() => simulate(programOf(0), [join(1)]), "simulate: join(1) is for a game of several players"],
  [() => sceneOf(logbook, []), "sceneOf: expects a whole number of at least 1 as the player"],
  [() => join(0), "join: expects a whole number of at least 1 as the player, given 0"],
  [() => by(1, ticks(1)), "The clock ticks for everyone"],
  [() => by(1, "left"), 'given "left". Write press("left").'],
  [() => run(logbook, { showFailure: () => 0 }), "For several players, use playTogether."],
])("an event or a call for the other kind of program says what to write: %#", (call, words) => {
  expect(call).toThrow(words);
});
