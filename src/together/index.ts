// One world, several players: "big-bang-ts/together".
export { by, join, leave, type Player, type SharedEvent } from "../world/players/event.ts";
export type { SharedProgram } from "../world/players/program.ts";
export type { TogetherOptions } from "./options.ts";
export { playTogether } from "./play-together.ts";
export type { SharedRunning } from "./shared-play.ts";
