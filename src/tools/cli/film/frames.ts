import { imageHeight, imageWidth, placeImageAlign, rectangle } from "../../../render/index.ts";
import type { Image } from "../../../render/index.ts";
import { singleSteps, type WorldEvent } from "../../../world/event.ts";
import { DEFAULT_TICKS_PER_SECOND, type Program } from "../../../world/program.ts";
import { replayedWorlds } from "../../../world/trace/replay.ts";
import { sceneOf } from "../../../world/scene.ts";
import { startingWorld } from "../../../world/simulate.ts";
import type { Trace } from "../../../world/trace/trace.ts";

/** A world of a film, and when it comes on screen. */
export interface Frame<W> {
  readonly world: W;
  readonly step: number;
  /** In milliseconds from the start. */
  readonly time: number;
}

/** In milliseconds. Browsers slow down a GIF whose frames come much faster. */
const SHORTEST_FRAME = 33;

/** A trace holds no times, so in a program with no clock each event takes this many milliseconds. */
const UNTIMED = { move: 20, release: 0, other: 250 };

/** Draws worlds as a player saw them: on a white canvas whose size never changes. */
export function framing<W>(program: Program<W>, trace: Trace<W>): (world: W) => Image {
  const first = sceneOf(program, startingWorld(program, trace));
  const { width, height } = program.size ?? {
    width: imageWidth(first),
    height: imageHeight(first),
  };
  const canvas = rectangle(Math.max(1, width), Math.max(1, height), "solid", "white");
  return (world) => placeImageAlign(sceneOf(program, world), 0, 0, "left", "top", canvas);
}

/** The worlds to show so that the first `steps` steps take as long as they did, and the last one. */
export function* framesOf<W>(
  program: Program<W>,
  trace: Trace<W>,
  steps: number,
): Generator<Frame<W>> {
  const events = singleSteps(trace.events);
  let [step, time, due] = [0, 0, 0];
  for (const world of replayedWorlds(program, trace)) {
    if (time >= due || step === steps) {
      yield { world, step, time: Math.max(time, due) };
      due = time + SHORTEST_FRAME;
    }
    if (step === steps) return;
    step += 1;
    time += durationOf(events.next().value as WorldEvent, program);
  }
}

function durationOf<W>(event: WorldEvent, { onTick, ticksPerSecond }: Program<W>): number {
  if (event.kind === "tick") return 1000 / (ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND);
  if (onTick !== undefined) return 0;
  if (event.kind === "release") return UNTIMED.release;
  const isMove = event.kind === "mouse" && !event.action.startsWith("button");
  return isMove ? UNTIMED.move : UNTIMED.other;
}
