import { bigBang } from "./big-bang.ts";
import type { Options, Running } from "./host/running.ts";
import { expectFunction } from "./messages/arguments.ts";
import type { Image } from "./render/index.ts";
import type { Program } from "./world/program.ts";

/**
 * Plays a film, each frame of which is drawn from the number of ticks so far.
 *
 * @example
 * ```ts
 * animate((t) => placeImage(circle(10, "solid", "red"), t, 50, emptyScene(300, 100)));
 * ```
 */
export function animate(draw: (tickCount: number) => Image, options?: Options): Running<number> {
  return bigBang(animation(draw), options);
}

/** The program that `animate` plays. */
export function animation(draw: (tickCount: number) => Image): Program<number> {
  expectFunction("animate", "the first argument", draw);
  return { initial: 0, onTick: (count) => count + 1, toDraw: draw };
}
