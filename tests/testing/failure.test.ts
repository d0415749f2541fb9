import * as bigBang from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { programOf } from "../support/programs.ts";
import { failureOf } from "./support.ts";

const { replay } = bigBang;

const walker = programOf(
  { x: 0, time: 0, name: "Ada" },
  {
    onTick: (w) => ({ ...w, time: w.time + 1 }),
    onKey: (w, key) => (key === "right" && w.time >= 5 ? { ...w, x: w.x + 10 } : w),
  },
);
const near = { always: { "it stays near": (w) => w.x < 20 } };

/** Runs the code in a failure's message. */
function pasted(failure, program) {
  const [code] = /(?<=To repeat .*:\n)(?: {2}.*\n)+/.exec(failure.message);
  const names = { ...bigBang, program, code };
  return new Function(...Object.keys(names), "return eval(code)")(...Object.values(names));
}

test("the message gives the property, the events as code, and what the last step changed", () => {
  expect(failureOf(walker, near).message).toBe(`checkProgram: "it stays near" fails after 7 steps.

To repeat it:
  simulate(program, [ticks(5), press("right"), press("right")]);

The last step, press("right"), changed:
  world.x: 10 → 20`);
});

test("the trace replays to the world that failed", () => {
  const failure = failureOf(walker, near);
  expect(replay(walker, failure.trace).right).toEqual(failure.world);
});

test("after a crash, the trace ends in the step that throws and the world is the one before", () => {
  const program = programOf(0, { onTick: (n) => (n === 40 ? null.x : n + 1) });
  const failure = failureOf(program);
  expect([failure.property, failure.world]).toEqual(["no handler throws", 40]);
  expect(replay(program, failure.trace).left.message).toContain("at step 41, onTick failed");
});

test("a generated world is written out as code", () => {
  const worlds = fc.constant({ "a b": new Map([[1, new Set(["x"])]]), list: [null, -0, 2n] });
  const program = programOf({ list: [] }, { onTick: (w) => ({ ...w, list: [] }) });
  const failure = failureOf(program, { worlds, always: { full: (w) => w.list.length > 0 } });
  expect(pasted(failure, program)).toEqual(failure.world);
});

test("a play too long to read is given as its last step, which still runs as pasted", () => {
  const program = programOf(0, { onKey: (n) => n + 1, controls: { a: "add" } });
  const failure = failureOf(program, { always: { few: (n) => n < 250 } });
  expect(failure.message).toContain("has all 250 events");
  expect(pasted(failure, program)).toBe(250);
});

test.each(["toDraw", "lastScene", "describe", "toSave"])(
  "the code for a %s that throws throws too",
  (field) => {
    const sound = programOf(0, { onTick: (n) => n + 1, stopWhen: (n) => n === 9 });
    const answer = field === "toDraw" ? sound.toDraw : () => "fine";
    const program = { ...sound, [field]: (n) => (n === 9 ? null.rank : answer(n)) };
    const failure = failureOf(program);
    expect(() => pasted(failure, program)).toThrow("rank");
  },
);

test("the code for a handler that is not repeatable plays twice, and fails", () => {
  let calls = 0;
  const program = programOf(0, { onTick: (n) => (n === 3 ? 100 + calls++ : n + 1) });
  const failure = failureOf(program);
  expect(failure.message).toContain("simulate(program, [ticks(4)])");
  expect(() => pasted(failure, program)).toThrow("checkExpect");
});

test("the stack starts at the call of checkProgram, and the cause is what the handler threw", () => {
  const thrown = new RangeError("too far");
  const onTick = () => {
    throw thrown;
  };
  const { stack, cause } = failureOf(programOf(0, { onTick }));
  expect(/^ +at .*/m.exec(stack)[0]).toContain("support.ts");
  expect(cause).toBe(thrown);
});

test.each([
  ["toSound", "every step can be heard", (_before, _event, w) => bigBang.tone(440 - 44 * w.x, 0.1)],
  ["toMusic", "every world can be drawn", (w) => bigBang.tone(440 - 44 * w.x, 1)],
])("a %s that fails is found, and fails again as pasted", (handler, property, sound) => {
  const program = { ...walker, [handler]: sound };
  const failure = failureOf(program);
  expect(failure.property).toBe(property);
  expect(failure.trace.events).toEqual([bigBang.ticks(5), bigBang.press("right")]);
  expect(() => pasted(failure, program)).toThrow("tone: expects 10 to 20,000 hertz");
});

test("a toSound that takes only a world is told its three parameters", () => {
  const program = { ...walker, toSound: (w, key) => bigBang.tone(key.length * 440, 0.1) };
  expect(failureOf(program).message).toContain("toSound is given three things");
});
