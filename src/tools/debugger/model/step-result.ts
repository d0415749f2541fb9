import type { BigBangError } from "../../../messages/errors.ts";
import type { Image } from "../../../render/index.ts";
import { asBigBangError, type Occasion } from "../../../world/guards/blame.ts";
import { sceneAfter } from "../../../world/scene.ts";
import { isStopped } from "../../../world/step.ts";
import type { Timeline } from "./timeline.ts";

/** What there is to see at one step. At a step that fails, it is the last good world. */
export interface StepResult {
  /** Undefined, which is never a world, if the program could not start. */
  readonly world: unknown;
  readonly scene: Image | undefined;
  readonly isOver: boolean;
  readonly problem: BigBangError | undefined;
}

/** Looks at a step. `drawn` saves drawing the same world again. */
export function resultAt(timeline: Timeline, step: number, drawn?: StepResult): StepResult {
  const { program } = timeline;
  const known = Math.min(step, timeline.reached());
  const problem = step > known ? timeline.failure() : undefined;
  let world: unknown;
  try {
    if (known < 0) return { world, scene: undefined, isOver: false, problem };
    world = timeline.worldAt(known);
    const when: Occasion = known === 0 ? "start" : timeline.events.eventAt(known);
    const kept = Object.is(drawn?.world, world) ? drawn?.scene : undefined;
    const scene = kept ?? sceneAfter(program, world, when);
    return { world, scene, isOver: isStopped(program, world, when), problem };
  } catch (thrown) {
    return { world, scene: undefined, isOver: false, problem: problem ?? asBigBangError(thrown) };
  }
}

/** Has this step a proper world, in which the game is not over? */
export function canGoOn(timeline: Timeline, step: number): boolean {
  try {
    return step <= timeline.reached() && !isStopped(timeline.program, timeline.worldAt(step));
  } catch {
    return false; // `resultAt` says why
  }
}
