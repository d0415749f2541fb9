import { setupOf, type Setup } from "../../../host/host.ts";
import type { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { imageHeight, imageWidth, type Image } from "../../../render/index.ts";
import { descriptionOf } from "../../../world/scene.ts";
import type { Details, Report, Sounds, State } from "../protocol.ts";
import { eventRows } from "./event-rows.ts";
import { resultAt, type StepResult } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";
import type { WorldRows } from "./world-rows.ts";

/** While the clock runs, the lists are refreshed this often, in milliseconds. */
const DETAILS_PERIOD = 200;

/** Tells the view of each state and its result, if known yet, leaving out what the view already has. */
export function createReporter(
  timeline: Timeline,
  worldRows: WorldRows,
  report: (report: Report) => void,
  onError: (error: BigBangError) => void,
): (
  state: Pick<State, "mode" | "step" | "speed" | "notice">,
  result?: StepResult,
  sounds?: Sounds,
) => void {
  let sent: Image | undefined;
  let told: string | undefined;
  let hasSetup = false;
  let detailedAt = -Infinity;

  function detailsOf(step: number, result: StepResult): Details {
    return {
      events: eventRows(timeline.events, step, timeline.lastStep()),
      world:
        result.world === undefined
          ? []
          : worldRows.rows(result.world, worldBefore(timeline, step, result)),
      description: describe(timeline, result),
      hasUnsaved:
        timeline.reached() >= 0 && timeline.saved.lacks(timeline.worldAt(timeline.reached())),
    };
  }

  return (given, result, sounds) => {
    const { mode, step } = given;
    const state = { ...given, lastStep: timeline.lastStep(), isOver: false, problem: undefined };
    if (result === undefined) {
      report({ kind: "state", state, scene: undefined, details: undefined });
      return;
    }
    const { scene, isOver, problem } = result;
    if (!hasSetup && scene !== undefined) {
      hasSetup = true;
      report({ kind: "setup", setup: sizedSetup(timeline, scene) });
    }
    const hasClock =
      mode === "replaying" || (mode === "playing" && timeline.program.onTick !== undefined);
    const isDue = !hasClock || performance.now() >= detailedAt + DETAILS_PERIOD;
    if (isDue) detailedAt = performance.now();
    const isNews = problem !== undefined && problem.message !== told;
    const unsent = scene === sent ? undefined : scene;
    [sent, told] = [scene ?? sent, problem?.message];
    report({
      kind: "state",
      state: { ...state, isOver, problem: problem?.message },
      scene: unsent,
      sounds,
      details: isDue ? detailsOf(step, result) : undefined,
    });
    if (isNews) onError(problem);
  };
}

/** The canvas has the size of the play's first scene, whichever step is shown first. */
function sizedSetup(timeline: Timeline, shown: Image): Setup {
  const setup = setupOf(timeline.program);
  const scene = resultAt(timeline, 0).scene ?? shown;
  return { ...setup, size: setup.size ?? { width: imageWidth(scene), height: imageHeight(scene) } };
}

/** What to compare the world on show with. The first step and a failing one changed nothing. */
function worldBefore(timeline: Timeline, step: number, { world }: StepResult): unknown {
  try {
    return step === 0 || step > timeline.reached() ? world : timeline.worldAt(step - 1);
  } catch {
    return world; // only an impure handler fails the second time, and that has its own notice
  }
}

function describe({ program }: Timeline, { world, scene }: StepResult): string {
  try {
    return scene === undefined ? "" : descriptionOf(program, world, scene);
  } catch (thrown) {
    return showThrown(thrown);
  }
}
