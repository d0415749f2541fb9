import { createSession, type SessionOptions } from "../../src/tools/debugger/model/session.ts";
import type { Command, Details, Report, State } from "../../src/tools/debugger/protocol.ts";
import { packReport, unpackReport } from "../../src/tools/debugger/pack-report.ts";
import { text, type Image, type KeyEvent, type Program } from "../../src/index.ts";
import { expect } from "vitest";

/** A counter of ticks and of presses, whose scene says what it holds. */
export const counter: Program<{ ticks: number; keys: string }> = {
  initial: { ticks: 0, keys: "" },
  onTick: (world) => ({ ...world, ticks: world.ticks + 1 }),
  onKey: (world, key: KeyEvent) => ({ ...world, keys: world.keys + key }),
  toDraw: (world) => text(`${world.ticks} ${world.keys}`, 20, "black"),
  ticksPerSecond: 50,
};

/** A session whose every message crosses as it would to a worker, and what a view would know. */
export function drive(options: SessionOptions = {}) {
  const seen = {
    state: undefined as unknown as State,
    details: undefined as unknown as Details,
    scene: undefined as unknown as Image,
    reports: [] as Report[],
  };
  const session = createSession(
    (sent) => {
      const report = unpackReport(structuredClone(packReport(sent)));
      seen.reports.push(report);
      if (report.kind !== "state") return;
      seen.state = report.state;
      seen.details = report.details ?? seen.details;
      seen.scene = report.scene ?? seen.scene;
    },
    { seed: 1, ...options },
  );
  let time = 0;
  const send = (command: Command) => session.handle(structuredClone(command));
  return {
    session,
    seen,
    send,
    /** Lets time pass, a frame every 20 ms. The first frame after a pause only starts the clock. */
    frames(count: number) {
      for (let frame = 0; frame < count; frame += 1) send({ kind: "frame", time: (time += 20) });
    },
    /** Waits for a replay, which works in slices, to arrive. */
    settled: () => expect.poll(() => seen.state.mode, { interval: 5 }).not.toBe("seeking"),
    last: <Kind extends Report["kind"]>(kind: Kind) =>
      seen.reports.findLast((report) => report.kind === kind) as Extract<Report, { kind: Kind }>,
  };
}
