// What a student's files get as "big-bang-ts" in every tool: the library, but with the start of a
// game and the loading of a file handed to whoever is running them.
import { animation } from "../../animate.ts";
import { expectStartOptions, type Options, type Running } from "../../host/running.ts";
import { loadBitmap as readBitmap, type Image } from "../../render/index.ts";
import { loadSound as readSound, type Sound } from "../../sound/index.ts";
import type { Program } from "../../world/program.ts";
import { currentRunner } from "./runner.ts";

export * from "../../index.ts";

export function bigBang(program: Program<unknown>, options: Options = {}): Running<unknown> {
  expectStartOptions("bigBang", options);
  return currentRunner.start(program, options, "bigBang") as Running<unknown>;
}

export function animate(draw: (ticks: number) => Image, options: Options = {}): Running<unknown> {
  expectStartOptions("animate", options);
  const film = animation(draw) as Program<unknown>;
  return currentRunner.start(film, options, "animate") as Running<unknown>;
}

export const loadBitmap = (address: string | URL): Promise<Image> =>
  currentRunner.loadFile({ name: "loadBitmap", read: readBitmap }, address);

export const loadSound = (address: string | URL): Promise<Sound> =>
  currentRunner.loadFile({ name: "loadSound", read: readSound }, address);
