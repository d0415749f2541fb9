// 300 players on one relay, beside a bare ws server under the same load. `relay:10` takes 10 seconds.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { MEGABYTE } from "../../src/messages/sizes.ts";
import { printRows, rounded } from "../table.ts";
import { play, seat, TICKS_PER_SECOND, type Tally } from "./players.ts";

const ROOMS = 75;
const PLAYERS_IN_A_ROOM = 4;
const TICK = 1000 / TICKS_PER_SECOND;

/** Loaded into each server, to say what its process has used. */
const PROBE = `data:text/javascript,process.on("message", () => process.send(process.resourceUsage()))`;

interface Figures extends Tally {
  readonly cores: number;
  readonly megabytes: number;
}

export async function run(seconds = "60"): Promise<void> {
  const duration = 1000 * Number(seconds);
  const ours = await measure(duration, "dist/tools/cli/main.js", "relay", "--port", "0");
  const bare = await measure(duration, "bench/relay/bare-server.js");
  const beside = (figure: (figures: Figures) => number, unit: string): string =>
    `${rounded(figure(ours) / figure(bare))} × the bare server's ${rounded(figure(bare))} ${unit}`;
  const slowest = ({ delays }: Figures): number => delays[Math.floor(0.99 * delays.length)] ?? NaN;
  console.log(`${ROOMS * PLAYERS_IN_A_ROOM} players in ${ROOMS} rooms, for ${seconds} seconds.\n`);
  printRows([
    {
      work: "Inputs lost or out of order",
      figure: ours.lost,
      unit: "",
      atMost: 0,
      detail: `of ${ours.expected} deliveries; the bare server lost ${bare.lost}`,
    },
    {
      work: "Delay, 99th percentile",
      figure: slowest(ours) / TICK,
      unit: "ticks",
      atMost: 2,
      detail: beside((each) => slowest(each) / TICK, "ticks"),
    },
    {
      work: "Processor",
      figure: ours.cores,
      unit: "cores",
      atMost: 0.5,
      detail: beside(({ cores }) => cores, "cores"),
    },
    {
      work: "Peak memory",
      figure: ours.megabytes,
      unit: "MB",
      atMost: 200,
      detail: beside(({ megabytes }) => megabytes, "MB"),
    },
    {
      work: "Ticks that a player got",
      figure: ours.tickRate,
      unit: "a second",
      detail: beside(({ tickRate }) => tickRate, "a second"),
    },
  ]);
}

async function measure(duration: number, script: string, ...words: string[]): Promise<Figures> {
  const server = fork(script, words, {
    execArgv: ["--import", PROBE],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  async function usage(): Promise<{ time: number; busy: number; bytes: number }> {
    server.send("usage");
    const [used] = (await once(server, "message")) as [NodeJS.ResourceUsage];
    const busy = (used.userCPUTime + used.systemCPUTime) / 1000;
    return { time: performance.now(), busy, bytes: 1024 * used.maxRSS };
  }
  try {
    const url = /ws:\S+/.exec(String(await once(server.stdout as Readable, "data")))?.[0] ?? "";
    const rooms = await seat(url, ROOMS, PLAYERS_IN_A_ROOM);
    const before = await usage();
    const finish = await play(rooms, duration);
    const after = await usage();
    const cores = (after.busy - before.busy) / (after.time - before.time);
    return { ...(await finish()), cores, megabytes: after.bytes / MEGABYTE };
  } finally {
    server.kill();
  }
}
