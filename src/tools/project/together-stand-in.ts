// What a student's files get as "big-bang-ts/together". The tool decides how the game is shown.
import { expectTogetherOptions, type TogetherOptions } from "../../together/options.ts";
import type { SharedProgram } from "../../world/players/program.ts";
import { currentRunner, type Game } from "./runner.ts";

export * from "../../together/index.ts";

export function playTogether(program: SharedProgram<unknown>, options: TogetherOptions = {}): Game {
  expectTogetherOptions(options);
  return currentRunner.start(program, options, "playTogether");
}
