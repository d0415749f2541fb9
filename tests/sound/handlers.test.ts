import { checkExpect, emptyScene, press, silence, simulate, ticks, tone } from "big-bang-ts";
import { expect, test } from "vitest";
import { run } from "../../src/big-bang.ts";
import { fakeHost } from "../support/fake-host.ts";

const counter = { initial: 0, onTick: (n) => n + 1, toDraw: () => emptyScene(9, 9) };

function start(handlers) {
  const { host, told } = fakeHost();
  const heard = { effects: [], music: [] };
  host.play = (effect) => heard.effects.push(effect);
  host.loop = (music) => heard.music.push(music);
  return { game: run({ ...counter, ...handlers }, host, 1), told, heard };
}

test("toSound is asked of every step, the last too, and toMusic of every world that is drawn", () => {
  const { game, heard } = start({
    toSound: (before, event, after) => (event.kind === "key" ? silence : tone(100 * after, before)),
    toMusic: (n) => tone(500 + n, 1),
    stopWhen: (n) => n === 3,
  });
  game.send(press("a"));
  game.send(ticks(9));
  checkExpect(heard.effects, [silence, tone(100, 0), tone(200, 1), tone(300, 2)]);
  checkExpect(heard.music, [tone(500, 1), tone(503, 1)]);
});

test("sound changes no trace, and only a host with a speaker asks for it", () => {
  const [loud, quiet] = [start({ toSound: () => tone("C4", 1) }), start({})];
  for (const { game } of [loud, quiet]) game.send(ticks(3));
  expect(loud.game.trace()).toEqual(quiet.game.trace());
  const broken = { ...counter, toSound: () => 1, toMusic: () => 1 };
  expect(simulate(broken, [ticks(3)])).toBe(3);
  const game = run(broken, fakeHost().host);
  game.send(ticks(3));
  expect(game.world()).toBe(3);
});

test.each([
  [
    { toSound: () => undefined },
    "toSound returned nothing on a tick. It must return a sound, or silence",
  ],
  [{ toSound: () => "C4" }, 'toSound returned "C4" on a tick.'],
  [{ toSound: () => tone("C4", -1) }, "toSound failed on a tick: tone: expects a non-negative"],
  [
    { toSound: () => Promise.resolve(silence) },
    "toSound returned a Promise (is an await missing?)",
  ],
  [{ toMusic: () => [] }, "toMusic returned [] on the initial world."],
  [
    {
      initial: { n: 0 },
      onTick: ({ n }) => ({ n: n + 1 }),
      toSound: (_, __, after) => (after.n = 7),
    },
    /toSound tried to mutate the world on a tick: .*world\.n/,
  ],
])("a faulty handler is blamed: %#", (handlers, words) => {
  const { game, told } = start(handlers);
  game.send(ticks(1));
  expect(told.failures).toHaveLength(1);
  expect(told.failures[0].error.message).toMatch(words);
});

test("a program that gives a sound in place of a function, or calls it onSound, is told so", () => {
  expect(() => start({ toMusic: tone("C4", 1) })).toThrow("a function as toMusic, given a sound");
  expect(() => start({ sound: () => silence })).toThrow('Did you mean "toSound"?');
  expect(() => start({ music: () => silence })).toThrow('Did you mean "toMusic"?');
});
