// What a student's files get as "big-bang-ts" under the command: the library, but with the start of
// a game and the loading of a sprite handed to whoever is running them. This runs in pages too.
import type { Options, Running } from "../../host/running.ts";
import { expectFunction, expectOptions } from "../../messages/arguments.ts";
import type { Image } from "../../render/index.ts";
import type { Program } from "../../world/program.ts";
import { currentRunner } from "./runner.ts";

export * from "../../index.ts";

export function bigBang(program: Program<unknown>, options: Options = {}): Running<unknown> {
  expectOptions("bigBang", options, ["parent", "seed"]);
  return currentRunner().bigBang(program, options, "bigBang");
}

export function animate(
  draw: (tickCount: number) => Image,
  options: Options = {},
): Running<unknown> {
  expectFunction("animate", "the first argument", draw);
  expectOptions("animate", options, ["parent", "seed"]);
  const film: Program<number> = { initial: 0, onTick: (count) => count + 1, toDraw: draw };
  return currentRunner().bigBang(film as Program<unknown>, options, "animate");
}

export function loadBitmap(address: string | URL): Promise<Image> {
  return currentRunner().loadBitmap(address);
}
