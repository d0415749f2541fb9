// What the debugger keeps when a game is restarted, or a trace is saved and opened.
import { describe, expect, test } from "vitest";
import breakout from "../../examples/breakout/program.ts";
import { load, parseTrace, press, replay, serializeTrace, ticks } from "../../src/index.ts";
import { counter, drive } from "./drive.ts";

const named = { ...counter, name: "Counter" };
const notepad = {
  ...counter,
  toSave: (world) => world.keys,
  onLoad(world, text) {
    if (text === "crash") throw new Error("Unreadable.");
    return text === "refused" ? world : { ...world, keys: text };
  },
  stopWhen: (world) => world.keys === "stop",
};

async function playing(program, events = []) {
  const driver = drive();
  driver.session.load(program);
  await driver.settled();
  events.forEach(driver.session.send);
  return {
    ...driver,
    trace: () => driver.session.playback().timeline.trace(),
    async command(command) {
      driver.send(command);
      await driver.settled();
    },
    async open(name, text) {
      driver.send({ kind: "open-trace", name, text });
      await driver.settled();
    },
  };
}

describe("Restart", () => {
  test("chooses Breakout's wall again, time after time, in a trace that replays", async () => {
    const game = await playing(breakout, [press("up"), press("+"), ticks(5000)]);
    expect(game.seen.state.isOver).toBe(true);
    for (let again = 0; again < 2; again += 1) {
      await game.command({ kind: "restart" });
      expect(game.seen.state).toMatchObject({ mode: "playing", step: 4 });
      expect(replay(breakout, game.trace()).right.bricks).toHaveLength(5 * 11);
    }
  });

  test.each(["crash", "stop"])("opens the files again, but not one that says %s", async (last) => {
    const game = await playing(notepad, [ticks(3), load("level"), press("a"), load(last)]);
    await game.command({ kind: "restart" });
    expect([game.seen.state.mode, game.trace().events]).toEqual(["playing", [load("level")]]);
  });

  test.each([
    [() => "up", "toRestart"],
    [() => ["up"], "toRestart: expects"],
  ])("keeps the play if toRestart is %s, and says why", async (toRestart, words) => {
    const game = await playing({ ...counter, toRestart }, [ticks(3)]);
    await game.command({ kind: "restart" });
    expect(game.seen.state).toMatchObject({ step: 3, notice: expect.stringContaining(words) });
  });
});

test("changes are unsaved until they are saved, even when rewound or run through new code", async () => {
  const game = await playing(notepad);
  const after = async (...events) => {
    await game.command({ kind: "pause" });
    events.forEach(game.session.send);
    return game.seen.details.hasUnsaved;
  };
  expect(await after(ticks(2))).toBe(false);
  expect(await after(press("a"), load("refused"))).toBe(true);
  expect(await after(load("level"))).toBe(false);
  expect(await after(press("b"))).toBe(true);
  await game.command({ kind: "save-world" });
  game.session.load({ ...notepad });
  await game.settled();
  expect(await after()).toBe(false);
  await after(press("c"));
  await game.command({ kind: "seek", step: 0 });
  expect(await after()).toBe(true);
});

describe("a saved trace", () => {
  async function saved(program, step) {
    const game = await playing(program, [ticks(20)]);
    await game.command({ kind: "seek", step });
    game.send({ kind: "save-trace" });
    return game.last("file").text;
  }

  test.each([0, 7, 20])("opens whole at step %i, where it was saved", async (step) => {
    const [text, game] = [await saved(named, step), await playing(named)];
    await game.open("any.json", text);
    expect(game.seen.state).toMatchObject({ step, lastStep: 20, notice: undefined });
    expect(JSON.parse(text).version).toBe(1);
    expect(Object.keys(parseTrace(text).right)).toEqual(["seed", "events", "checksums"]);
  });

  test.each([-1, 2.5, "7", 99])("opens at its end if its step is %j", async (step) => {
    const game = await playing(named);
    const file = JSON.parse(serializeTrace({ seed: 0, events: [ticks(20)] }));
    await game.open("any.json", JSON.stringify({ ...file, step, name: 5 }));
    expect(game.seen.state).toMatchObject({ step: 20, notice: undefined });
  });

  test("of another game says whose it is, and opens only when asked twice", async () => {
    const text = await saved({ ...counter, name: "Toad" }, 20);
    const game = await playing(named, [ticks(3)]);
    await game.open("bug.json", text);
    expect(game.seen.state).toMatchObject({
      lastStep: 3,
      notice:
        'bug.json was not opened: it is a trace of "Toad", and this is "Counter". ' +
        "To replay it here anyway, open it again.",
    });
    await game.open("bug.json", text);
    expect(game.seen.state.lastStep).toBe(20);
  });

  test("with no name in it is judged by its file's name and its first world", async () => {
    const other = await saved({ ...counter, initial: { ticks: 9, keys: "" } }, 20);
    for (const [name, text, lastStep, notice] of [
      ["toad.trace (1).json", other, 3, 'seems to be a trace of "toad"'],
      ["counter.trace.json", other, 20, "drifts"],
      ["toad.trace.json", await saved(counter, 20), 20, /^$/],
    ]) {
      const game = await playing(named, [ticks(3)]);
      await game.open(name, text);
      expect(game.seen.state.lastStep).toBe(lastStep);
      expect(game.seen.state.notice ?? "").toMatch(notice);
    }
  });
});
