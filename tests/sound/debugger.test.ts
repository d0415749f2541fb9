import { checkExpect, press, silence, ticks, tone } from "big-bang-ts";
import { expect, test } from "vitest";
import { counter, drive } from "../debugger/drive.ts";

const noisy = {
  ...counter,
  toSound: (_, event, after) => (event.kind === "tick" ? tone(100 * after.ticks, 1) : silence),
  toMusic: ({ keys }) => tone(500 + keys.length, 1),
};

async function started(program, bookmark) {
  const driver = drive();
  driver.session.load(program, bookmark);
  await driver.settled();
  const heard = () => driver.seen.reports.splice(0).flatMap((report) => report.sounds ?? []);
  return { ...driver, heard };
}

test("live steps are reported once, and music when it changes; seeking and replay are silent", async () => {
  const { send, frames, heard } = await started(noisy);
  frames(3);
  send({ kind: "event", event: press("a") });
  checkExpect(heard(), [
    { effects: [], music: tone(500, 1) },
    { effects: [tone(100, 1)], music: undefined },
    { effects: [tone(200, 1)], music: undefined },
    { effects: [], music: tone(501, 1) },
  ]);
  send({ kind: "pause" });
  send({ kind: "forward" });
  send({ kind: "seek", step: 0 });
  send({ kind: "replay" });
  frames(9);
  expect(heard().flatMap(({ effects }) => effects)).toEqual([]);
});

test("a mistake in toSound pauses on its step, live or in a trace, and one in toMusic too", async () => {
  const faulty = { ...noisy, toSound: (_, __, after) => (after.ticks === 2 ? "beep" : silence) };
  const failed = {
    mode: "paused",
    step: 2,
    problem: expect.stringContaining('toSound returned "beep"'),
  };
  const live = await started(faulty);
  live.send({ kind: "frame", time: 0 });
  live.send({ kind: "frame", time: 100 });
  expect(live.seen.state).toMatchObject(failed);
  const opened = await started(faulty, { trace: { seed: 1, events: [ticks(2)] } });
  expect(opened.seen.state).toMatchObject(failed);
  const { seen } = await started({ ...noisy, toMusic: () => undefined });
  expect(seen.state).toMatchObject({ mode: "paused", problem: expect.stringMatching(/^toMusic/) });
});
