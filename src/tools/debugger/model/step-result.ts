import type { BigBangError } from "../../../messages/errors.ts";
import type { Image } from "../../../render/index.ts";
import { asBigBangError, type Occasion } from "../../../world/guards/blame.ts";
import type { Player } from "../../../world/players/event.ts";
import { isShared, seenBy } from "../../../world/players/program.ts";
import { askedFor, occasionOf } from "../../../world/players/step.ts";
import { sceneAfter } from "../../../world/scene.ts";
import { isStopped } from "../../../world/step.ts";
import type { Timeline } from "./timeline.ts";

/** What each of several players sees, where it can be drawn. */
export type Scenes = ReadonlyMap<Player, Image | undefined>;

/** What there is to see at one step. At a step that fails, it is the last good world. */
export interface StepResult {
  /** Undefined, which is never a world, if the program could not start. */
  readonly world: unknown;
  readonly scene: Image | undefined;
  /** In place of `scene`, for a game of several players. */
  readonly scenes?: Scenes;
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
    const when: Occasion = known === 0 ? "start" : occasionOf(timeline.events.eventAt(known));
    const kept = Object.is(drawn?.world, world) ? drawn : undefined;
    if (isShared(program)) {
      const [scenes, undrawable] = scenesAt(timeline, known, when, kept?.scenes);
      const isOver = isStopped(timeline.common, world, when);
      return { world, scene: undefined, scenes, isOver, problem: problem ?? undrawable };
    }
    const scene = kept?.scene ?? sceneAfter(program, world, when);
    return { world, scene, isOver: isStopped(program, world, when), problem };
  } catch (thrown) {
    return { world, scene: undefined, isOver: false, problem: problem ?? asBigBangError(thrown) };
  }
}

/** One player's scene may fail while the others can still be shown. The error is the first such. */
function scenesAt(
  timeline: Timeline,
  step: number,
  when: Occasion,
  kept: Scenes | undefined,
): [Scenes, BigBangError | undefined] {
  const scenes = new Map<Player, Image | undefined>();
  let problem: BigBangError | undefined;
  for (const player of timeline.viewersAt(step)) {
    try {
      const own = seenBy(timeline.program, player);
      const draw = (): Image => sceneAfter(own, timeline.worldAt(step), when);
      scenes.set(player, kept?.get(player) ?? askedFor(player, draw));
    } catch (thrown) {
      scenes.set(player, undefined);
      problem ??= asBigBangError(thrown);
    }
  }
  return [scenes, problem];
}

/** Has this step a proper world, in which the game is not over? */
export function canGoOn(timeline: Timeline, step: number): boolean {
  try {
    return step <= timeline.reached() && !isStopped(timeline.common, timeline.worldAt(step));
  } catch {
    return false; // `resultAt` says why
  }
}
