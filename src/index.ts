// Everything that a student imports, in the order in which a course meets it.

// Pictures, and examples that check themselves.
export * from "./render/index.ts";
export {
  checkError,
  checkExpect,
  checkSatisfied,
  checkWithin,
  isEqual,
} from "./world/check-expect.ts";
export { BigBangError } from "./messages/errors.ts";

// Worlds that move.
export { animate } from "./animate.ts";
export { bigBang } from "./big-bang.ts";
export type { Running } from "./host/running.ts";
export type { Program } from "./world/program.ts";
export { isCharacter, type KeyEvent } from "./world/keys.ts";
export type { MouseAction } from "./world/event.ts";

// What every game needs.
export {
  addPosn,
  angleOf,
  distance,
  posn,
  scalePosn,
  subtractPosn,
  type Posn,
} from "./math/posn.ts";
export { clamp, wrap } from "./math/range.ts";
export { cosDegrees, sinDegrees } from "./math/trigonometry.ts";
export { boxAround, centerOf, type Box } from "./math/box.ts";
export { boxesOverlap, circleHitsBox, sidesHit, type Side } from "./math/collisions.ts";
export { holdKey, isHeld, noKeys, releaseKey, type HeldKeys } from "./world/held-keys.ts";
export { update } from "./world/update.ts";
export type { Draft } from "./world/draft.ts";
export { makeSeed, withRandom, type Random, type Seed } from "./world/random.ts";

// Sound.
export * from "./sound/index.ts";

// Playing with no screen.
export { load, mouse, press, release, ticks, type WorldEvent } from "./world/event.ts";
export { initialWorld, sceneOf, simulate, step } from "./world/players/overloads.ts";

// Plays, kept and repeated.
export type { Trace } from "./world/trace/trace.ts";
export { replay } from "./world/trace/replay.ts";
export { serializeTrace } from "./world/trace/serialize-trace.ts";
export { parseTrace } from "./world/trace/parse-trace.ts";
