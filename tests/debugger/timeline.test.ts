import fc from "fast-check";
import { expect, test } from "vitest";
import { eventRows } from "../../src/tools/debugger/model/event-rows.ts";
import { createEventIndex } from "../../src/tools/debugger/model/event-index.ts";
import { createSnapshots } from "../../src/tools/debugger/model/snapshots.ts";
import { createTimeline } from "../../src/tools/debugger/model/timeline.ts";
import { load, mouse, press, simulate, ticks } from "../../src/index.ts";
import { singleSteps } from "../../src/world/event.ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { counter } from "./drive.ts";

const events = fc.array(
  fc.oneof(fc.nat(90).map(ticks), fc.constantFrom(press("a"), press("b"), mouse(1, 2, "move"))),
);

test("after any cuts and additions, each step has the world that simulate gives", () => {
  const edits = fc.array(fc.record({ added: events, cut: fc.nat(), looks: fc.array(fc.nat()) }));
  fc.assert(
    fc.property(edits, (all) => {
      const timeline = createTimeline(counter, { seed: 0, events: [] });
      let steps = [];
      for (const { added, cut, looks } of all) {
        steps = steps.slice(0, cut % (steps.length + 1));
        timeline.cut(steps.length);
        added.forEach(timeline.events.add);
        steps.push(...singleSteps(added));
        while (timeline.advance());
        for (const step of looks.map((look) => look % (steps.length + 1))) {
          expect(timeline.worldAt(step)).toEqual(simulate(counter, steps.slice(0, step)));
        }
      }
      expect(timeline.trace()).toEqual(recordTrace(counter, steps));
    }),
    { numRuns: 30 },
  );
});

test("a seek in a long play takes only a few steps", () => {
  let calls = 0;
  const onTick = (n: number) => ((calls += 1), n + 1);
  const program = { initial: 0, onTick, toDraw: counter.toDraw as never };
  const timeline = createTimeline(program, { seed: 0, events: [ticks(100_000)] });
  while (timeline.advance());
  calls = 0;
  expect(timeline.worldAt(77_775)).toBe(77_775);
  expect(calls).toBeLessThan(16);
});

function keptOf(steps: number, next: (world: unknown) => unknown) {
  const snapshots = createSnapshots(20_000);
  for (let step = 0, world; step <= steps; step += 1) snapshots.offer(step, (world = next(world)));
  return new Set(Array.from({ length: steps }, (_, step) => snapshots.before(step).step)).size;
}

test("snapshots of large worlds are thinned out to fit their budget", () => {
  expect(keptOf(4000, () => Array(1000).fill(0))).toBeLessThanOrEqual(20);
});

test("what worlds share is counted once", () => {
  const shared = Array(10_000).fill(0);
  expect(keptOf(4000, () => ({ shared }))).toBe(250);
});

test("ticks and mouse moves fold, and keys, clicks and files stand out", () => {
  const moves = [ticks(1), mouse(1, 1, "move"), ticks(1500), mouse(2, 2, "move")];
  const events = createEventIndex([
    ...moves,
    press("a"),
    mouse(2, 2, "button-down"),
    ticks(1),
    load("x".repeat(999)),
  ]);
  expect(eventRows(events, 0, events.length()).map((row) => [row.last, row.text])).toEqual([
    [0, "start"],
    [1503, "1,501 ticks, 2 mouse moves"],
    [1504, 'press("a")'],
    [1505, 'mouse(2, 2, "button-down")'],
    [1506, "1 tick"],
    [1507, `load("${"x".repeat(60)}…")`],
  ]);
});

test("in an hour of play the list is short, has no gaps, and holds the step on show", () => {
  const second = Array.from({ length: 60 }, (_, x) => [ticks(1), mouse(x, 0, "move")]).flat();
  const events = createEventIndex(
    Array(3600)
      .fill([...second, press("a")])
      .flat(),
  );
  fc.assert(
    fc.property(fc.nat(events.length()), (step) => {
      const rows = eventRows(events, step, events.length());
      expect(rows.length).toBeLessThan(170);
      expect(rows.slice(1).map((row) => row.first - 1)).toEqual(
        rows.slice(0, -1).map((row) => row.last),
      );
      expect(rows.some((row) => row.first <= step && step <= row.last)).toBe(true);
    }),
  );
});
