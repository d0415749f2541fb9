import { expectNumber } from "../messages/arguments.ts";
import { showValue } from "../messages/show-value.ts";
import {
  ask,
  blame,
  blameNothing,
  blameThrown,
  BOOLEAN,
  ProgramError,
  type Occasion,
} from "./guards/blame.ts";
import { kindOf } from "./event-kinds.ts";
import { expectEvent, stepsIn, type WorldEvent } from "./event.ts";
import { expectProgram } from "./guards/expect-program.ts";
import { dispatch } from "./dispatch.ts";
import type { Program } from "./program.ts";
import { makeSeed } from "./random.ts";
import { seal } from "./guards/seal.ts";

/** The world in which a game starts: `initial`, after `onStart` has seen the seed. */
export function initialWorld<W>(program: Program<W>, seed = 0): W {
  expectProgram("initialWorld", program);
  expectNumber("initialWorld", "the seed", seed);
  const { initial, onStart } = program;
  if (onStart === undefined) return checkedWorld(program, initial, "The initial world");
  expectSealed(initial, "The initial world");
  const start = (world: W): W => onStart(world, makeSeed(seed));
  return nextWorld(program, initial, "onStart", "start", start);
}

/** The world after one event. It is frozen, and a world that has stopped stays as it is. */
export function step<W>(program: Program<W>, world: W, event: WorldEvent): W {
  expectProgram("step", program);
  expectEvent("step", event);
  expectSealed(world, "The world given to step");
  const { handler } = kindOf(event);
  if (program[handler] === undefined || isStopped(program, world)) return world;
  const handle = (before: W): W => dispatch(program, before, event);
  let current = world;
  for (let left = stepsIn(event); left > 0; left -= 1) {
    current = nextWorld(program, current, handler, event, handle);
    if (isStopped(program, current, event)) break;
  }
  return current;
}

/** Is the game over in this world? `when` is the event that led to it, for an error's sake. */
export function isStopped<W>(program: Program<W>, world: W, when?: Occasion): boolean {
  return program.stopWhen !== undefined && ask("stopWhen", program.stopWhen, world, BOOLEAN, when);
}

/** Freezes and checks a world that no handler made. `name` starts the sentence of an error. */
export function checkedWorld<W>(program: Program<W>, world: W, name: string): W {
  expectSealed(world, name);
  if (!passesCheck(program, world, "start")) {
    throw new ProgramError(`${name} fails checkWith. It is ${showValue(world)}`, "checkWith");
  }
  return world;
}

/** Calls a handler, and lets nothing but a proper, frozen world come out. */
export function nextWorld<W>(
  program: Program<W>,
  before: W,
  handler: string,
  when: Occasion,
  handle: (world: W) => W,
): W {
  let after: W;
  try {
    after = handle(before);
  } catch (thrown) {
    throw blameThrown(handler, when, thrown, before, handle);
  }
  if (after === undefined) throw blameNothing(handler, when, "the next world");
  const flaw = seal(after, before);
  if (flaw !== undefined)
    throw blame(handler, flaw.mistake, `made ${flaw.what}`, when, flaw.advice);
  if (!passesCheck(program, after, when)) {
    const did = "made a world that fails checkWith";
    throw blame(handler, "checkWith", did, when, `It is ${showValue(after)}`);
  }
  return after;
}

function passesCheck<W>(program: Program<W>, world: W, when: Occasion): boolean {
  const { checkWith } = program;
  return checkWith === undefined || ask("checkWith", checkWith, world, BOOLEAN, when);
}

/** Freezes a world, or refuses it. `name` starts the sentence of an error. */
export function expectSealed(world: unknown, name: string): void {
  if (world === undefined)
    throw new ProgramError(`${name} is undefined, which is not a world.`, "returns");
  const flaw = seal(world);
  if (flaw !== undefined)
    throw new ProgramError(`${name} holds ${flaw.what}. ${flaw.advice}`, flaw.mistake);
}
