// Work that comes in any size. It runs in the page.
import {
  bigBang,
  circle,
  mouse,
  parseTrace,
  placeImage,
  press,
  replay,
  serializeTrace,
  square,
  ticks,
  type Program,
  type Running,
} from "big-bang-ts";
import { isLeft } from "fp-ts/lib/Either.js";
import { circles } from "../frames/scenes/circles.ts";
import { interleave, type Samples } from "../timing.ts";

/** Sets up work of a size. The function that it gives does that work, and returns what it has made. */
type Job = (size: number) => () => unknown;

const JOBS = { shapes, ticks: longPlay, trace } satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;

/** Times the large job once against the small one ten times, so that both meet as much collecting. */
export function time(name: JobName, size: number, rounds: number): Samples<"tenSmall" | "large"> {
  const [small, large] = [JOBS[name](size), JOBS[name](10 * size)];
  const tenSmall = (): void => {
    for (let done = 0; done < 10; done += 1) small();
  };
  return interleave({ tenSmall, large }, rounds);
}

const kept: unknown[] = [];

/** Does a job, and holds on to what it made, to be weighed. */
export function keep(name: JobName, size: number): void {
  kept.push(JOBS[name](size)());
}

/** A few frames of moving circles. */
function shapes(count: number): () => unknown {
  const parent = document.createElement("div");
  const game = bigBang(circles(count).program, { parent });
  game.pause();
  const context = parent.querySelector("canvas")?.getContext("2d");
  return () => {
    for (let frame = 0; frame < 2; frame += 1) {
      game.send(ticks(1));
      context?.getImageData(0, 0, 1, 1);
    }
    return game;
  };
}

const WANDERER: Program<{ readonly x: number; readonly y: number }> = {
  initial: { x: 0, y: 0 },
  onTick: ({ x, y }) => ({ x: (x + 1) % 100, y }),
  onKey: ({ x, y }) => ({ x: y, y: x }),
  onMouse: (_, x, y) => ({ x, y }),
  toDraw: ({ x, y }) => placeImage(circle(5, "solid", "red"), x, y, square(100, "solid", "white")),
};

/** A game from its start to its stop. */
function longPlay(count: number): () => Running<unknown> {
  return () => {
    const game = bigBang(WANDERER, { parent: document.createElement("div") });
    game.send(ticks(count));
    game.stop();
    return game;
  };
}

/** Writing a trace, reading it back and replaying it. */
function trace(count: number): () => unknown {
  const events = Array.from({ length: count }, (_, at) => {
    if (at % 2 === 0) return ticks(1);
    return at % 4 === 1 ? press("a") : mouse(at % 97, at % 89, "move");
  });
  return () => {
    const read = parseTrace(serializeTrace({ seed: 0, events }));
    if (isLeft(read) || isLeft(replay(WANDERER, read.right))) throw new Error("it did not replay");
    return read.right;
  };
}
