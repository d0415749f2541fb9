import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runningOf } from "../../src/tools/debugger/model/running.ts";
import {
  emptyScene,
  mouse,
  parseTrace,
  press,
  release,
  replay,
  serializeTrace,
  textsOf,
  ticks,
  type WorldEvent,
} from "../../src/index.ts";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { counter, drive } from "./drive.ts";

const PLAY = [ticks(10), press("a"), release("a"), ticks(10)];

async function opened(events: readonly WorldEvent[] = PLAY, program: object = counter) {
  const driver = drive();
  driver.session.load(program as typeof counter, { trace: { seed: 1, events } });
  await driver.settled();
  return { ...driver, words: () => textsOf(driver.seen.scene)[0] };
}

const failingAt = (limit: number) => ({
  ...counter,
  onTick(world) {
    if (world.ticks === limit) throw new Error("too late");
    return counter.onTick(world);
  },
});

describe("moving through a play", () => {
  test("a program plays at once, and a pause stops both its clock and its input", async () => {
    const { session, seen, send, frames, settled } = drive();
    session.load(counter);
    await settled();
    frames(6);
    send({ kind: "event", event: press("a") });
    send({ kind: "pause" });
    frames(6);
    send({ kind: "event", event: press("b") });
    expect(seen.state).toMatchObject({ mode: "paused", step: 6, lastStep: 6 });
    expect(textsOf(seen.scene)).toEqual(["5 a"]);
  });

  test("stepping and seeking stay within the play", async () => {
    const { send, seen, words } = await opened();
    send({ kind: "seek", step: 11 });
    expect(words()).toBe("10 a");
    send({ kind: "back" });
    expect(words()).toBe("10 ");
    send({ kind: "forward" });
    expect(words()).toBe("10 a");
    send({ kind: "seek", step: 0 });
    send({ kind: "back" });
    expect(seen.state.step).toBe(0);
    send({ kind: "seek", step: 999 });
    expect(seen.state.step).toBe(22);
  });

  test("a step past the end is a new tick", async () => {
    const { send, seen, words } = await opened();
    send({ kind: "forward" });
    expect([words(), seen.state.lastStep, seen.state.mode]).toEqual(["21 a", 23, "paused"]);
  });

  test("slow motion takes a quarter of the ticks in the same time", async () => {
    const { send, frames, words } = await opened([]);
    send({ kind: "speed", speed: 0.25 });
    send({ kind: "play" });
    frames(41);
    expect(words()).toBe("10 ");
  });

  test("playing from the past forgets the future, and lets go of what was held there", async () => {
    const held = [press("a"), press("wheel-up"), mouse(1, 2, "button-down"), mouse(3, 4, "drag")];
    const { session, send } = await opened([...held, ticks(9), release("a")]);
    send({ kind: "seek", step: 6 });
    send({ kind: "play" });
    const after = [ticks(2), release("a"), mouse(3, 4, "button-up")];
    expect(session.bookmark().trace.events).toEqual([...held, ...after]);
  });

  test("a replay shows the recorded steps at the clock's pace, and changes none", async () => {
    const { session, send, frames, seen, words } = await opened();
    send({ kind: "replay" });
    frames(12);
    send({ kind: "event", event: press("z") });
    expect([seen.state.mode, words()]).toEqual(["replaying", "11 a"]);
    frames(30);
    expect(seen.state).toMatchObject({ mode: "paused", step: 22 });
    expect(session.bookmark().trace.events).toEqual(PLAY);
  });

  test("a game that is over cannot go on, but can be rewound and played again", async () => {
    const { send, frames, seen } = await opened([], { ...counter, stopWhen: (w) => w.ticks === 3 });
    send({ kind: "play" });
    frames(9);
    send({ kind: "forward" });
    send({ kind: "play" });
    expect(seen.state).toMatchObject({ mode: "paused", isOver: true, lastStep: 3 });
    send({ kind: "back" });
    send({ kind: "play" });
    expect(seen.state).toMatchObject({ mode: "playing", isOver: false, lastStep: 2 });
  });

  test("the canvas has the size of the first scene, whichever step is opened", async () => {
    const { last } = await opened(PLAY, { ...counter, toDraw: (w) => emptyScene(50 + w.ticks, 9) });
    expect(last("setup").setup.size).toEqual({ width: 50, height: 9 });
  });
});

describe("a program that goes wrong", () => {
  test("a crash pauses at its step, says why once, and shows the last good world", async () => {
    const errors = [];
    const { session, seen, send, frames, settled } = drive({ onError: (e) => errors.push(e) });
    session.load(failingAt(3));
    await settled();
    frames(9);
    const problem = "onTick failed on a tick: too late";
    expect(seen.state).toMatchObject({ mode: "paused", step: 4, problem });
    expect(textsOf(seen.scene)).toEqual(["3 "]);
    expect(errors.map((error) => error.cause.message)).toEqual(["too late"]);
    send({ kind: "back" });
    expect(seen.state.problem).toBeUndefined();
  });

  test.each([[null], [{ ...counter, onTik: 1 }], [{ ...counter, initial: NaN }]])(
    "one that cannot start (%j) says why, and starts once it is mended",
    async (bad) => {
      const { session, seen, send, settled } = drive();
      session.load(bad as never);
      for (const kind of ["play", "forward", "back", "replay", "save-trace", "restart"] as const) {
        send({ kind });
        expect(seen.state.problem).toMatch(/the program|onTick|NaN/);
      }
      session.load(counter);
      await settled();
      expect(seen.state).toMatchObject({ mode: "playing", problem: undefined });
    },
  );

  test("an impure handler is pointed out", async () => {
    const { seen } = await opened(PLAY, {
      ...counter,
      onTick: (w) => ({ ...w, ticks: Math.random() }),
    });
    expect(seen.state.notice).toContain("not pure");
    expect((await opened()).seen.state.notice).toBeUndefined();
  });
});

describe("edit and replay", () => {
  test("the same events run through the new code, and the step and the future stay", async () => {
    const { session, send, seen, settled, words } = await opened();
    send({ kind: "seek", step: 15 });
    session.load({ ...counter, onTick: (w) => ({ ...w, ticks: w.ticks + 2 }) });
    await settled();
    expect(seen.state).toMatchObject({ mode: "paused", step: 15, lastStep: 22, notice: undefined });
    expect(words()).toBe("26 a");
  });

  test("code that fails earlier stops there, and mending it goes back to the old step", async () => {
    const { session, seen, settled } = await opened();
    session.load(failingAt(4));
    await settled();
    expect(seen.state).toMatchObject({ step: 5, problem: expect.stringContaining("too late") });
    expect(seen.state.notice).toContain("before step 22");
    session.load(counter);
    await settled();
    expect(seen.state).toMatchObject({ step: 22, problem: undefined, notice: undefined });
  });

  test("so does code that cannot draw an earlier world", async () => {
    const { session, seen, settled } = await opened();
    session.load({ ...counter, toDraw: (w) => (w.ticks === 7 ? undefined : counter.toDraw(w)) });
    await settled();
    expect(seen.state).toMatchObject({ step: 7, problem: expect.stringContaining("toDraw") });
  });

  test("a game that was being played goes on", async () => {
    const { session, send, seen, settled } = await opened();
    send({ kind: "play" });
    session.load({ ...counter });
    await settled();
    expect(seen.state).toMatchObject({ mode: "playing", step: 22 });
  });

  test("a long replay gives way to commands, and a second edit during it keeps the step", async () => {
    const { session, seen, settled, words } = await opened([ticks(150_000)]);
    session.load({ ...counter });
    expect(seen.state.mode).toBe("seeking");
    session.load({ ...counter, initial: { ticks: 1, keys: "" } });
    await settled();
    expect(words()).toBe("150001 ");
  });
});

describe("trace files", () => {
  test("a saved trace is the whole play, with the checksums that bigBang would record", async () => {
    const events = [ticks(150), press("a"), ticks(99)];
    const { send, last } = await opened(events);
    send({ kind: "seek", step: 3 });
    send({ kind: "save-trace" });
    const { right: trace } = parseTrace(last("file").text);
    expect(trace).toEqual(recordTrace(counter, events, { seed: 1 }));
    expect(replay(counter, trace).right).toEqual({ ticks: 249, keys: "a" });
  });

  test("the trace of a failed checkProgram opens at the failing step", async () => {
    const program = failingAt(12);
    const failure = await Promise.resolve()
      .then(() => checkProgram(program))
      .catch((thrown) => thrown);
    const { send, seen, settled } = await opened([], program);
    send({ kind: "open-trace", name: "t.json", text: serializeTrace(failure.trace) });
    await settled();
    expect(seen.state).toMatchObject({ step: 13, problem: expect.stringContaining("too late") });
  });

  test("a trace of other code opens, and says where it drifts", async () => {
    const other = { ...counter, onKey: (world) => world };
    const { session, seen, settled } = await opened();
    session.open(recordTrace(other, [ticks(120), press("a"), ticks(200)]));
    await settled();
    expect(seen.state.notice).toContain("between step 100 and step 200");
  });

  test("a bad file is named, and the play on show is kept", async () => {
    const { send, seen } = await opened();
    send({ kind: "open-trace", name: "notes.txt", text: "hello" });
    expect(seen.state.notice).toMatch(/^notes.txt was not opened: the file is not JSON/);
    expect(seen.state.step).toBe(22);
  });

  test("the program's own Save writes the world on show", async () => {
    const { send, last } = await opened(PLAY, {
      ...counter,
      name: "My Notes",
      toSave: (w) => `${w.ticks}`,
    });
    send({ kind: "seek", step: 4 });
    send({ kind: "save-world" });
    expect(last("file")).toMatchObject({ name: "my-notes.txt", text: "4" });
  });
});

test("a program that called bigBang can still send, subscribe and await the end", async () => {
  const { session } = await opened([], { ...counter, stopWhen: (w) => w.keys === "ab" });
  const running = runningOf(session);
  const heard = [];
  running.subscribe((_before, event) => heard.push(event));
  running.send(press("a"));
  running.resume();
  running.send(press("b"));
  expect(await running.done).toEqual({ ticks: 0, keys: "ab" });
  expect(heard).toEqual([press("a"), release("a"), press("b")]);
  expect(running.trace().events).toEqual(heard);
});

test("what a listener sends comes after the frame's ticks, and its pause drops the rest", () => {
  vi.spyOn(performance, "now").mockReturnValue(0); // so that a busy machine drops no tick
  onTestFinished(() => vi.restoreAllMocks());
  const { session, seen, send } = drive();
  session.load(counter);
  const running = runningOf(session);
  running.subscribe((_before, event, after) => {
    if (event.kind === "tick" && after.ticks === 1) running.send(press("a"));
    if (after.ticks === 4) running.pause();
  });
  for (const time of [0, 40, 140]) send({ kind: "frame", time });
  expect(running.trace().events).toEqual([ticks(2), press("a"), ticks(2)]);
  expect(seen.state.mode).toBe("paused");
});
