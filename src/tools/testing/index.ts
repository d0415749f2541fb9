// big-bang-ts/testing: property tests that play the game. It runs in Node and in a browser alike.
export { checkProgram, type CheckReport } from "./check-program.ts";
export { CheckFailure } from "./check/failure.ts";
export type { CheckOptions } from "./check/properties.ts";
export { findPlay } from "./find-play.ts";
export { autoplay } from "./autoplay.ts";
export { eventsArbitrary } from "./events-arbitrary.ts";
export { realArbitrary } from "./real-arbitrary.ts";
export { worldsArbitrary } from "./worlds-arbitrary.ts";
