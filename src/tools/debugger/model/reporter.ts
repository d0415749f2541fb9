import { setupOf, type Setup } from "../../../host/host.ts";
import type { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { imageHeight, imageWidth, type Image } from "../../../render/index.ts";
import { isShared, seenBy } from "../../../world/players/program.ts";
import type { Program } from "../../../world/program.ts";
import { descriptionOf } from "../../../world/scene.ts";
import type { Details, Report, Sounds, State } from "../protocol.ts";
import { eventRows } from "./event-rows.ts";
import { createPaneReporter } from "./pane-reports.ts";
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
  const { program, common } = timeline;
  const panesOf = createPaneReporter(timeline);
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
      description: describe(common, result.world, result.scene),
      ...(result.scenes && { descriptions: descriptionsOf(timeline, result) }),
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
    const { scene, scenes, isOver, problem } = result;
    if (!hasSetup && scene !== undefined) {
      hasSetup = true;
      report({ kind: "setup", setup: sizedSetup(timeline, scene) });
    } else if (!hasSetup && isShared(program) && scenes !== undefined) {
      hasSetup = true;
      const { min, max } = program.players;
      report({ kind: "setup", setup: setupOf(common), seats: { min, max } });
    }
    const hasClock = mode === "replaying" || (mode === "playing" && common.onTick !== undefined);
    const isDue = !hasClock || performance.now() >= detailedAt + DETAILS_PERIOD;
    if (isDue) detailedAt = performance.now();
    const isNews = problem !== undefined && problem.message !== told;
    const unsent = scene === sent ? undefined : scene;
    [sent, told] = [scene ?? sent, problem?.message];
    report({
      kind: "state",
      state: { ...state, isOver, problem: problem?.message },
      scene: unsent,
      panes: scenes && panesOf(scenes),
      sounds,
      details: isDue ? detailsOf(step, result) : undefined,
    });
    if (isNews) onError(problem);
  };
}

/** The canvas has the size of the play's first scene, whichever step is shown first. */
function sizedSetup(timeline: Timeline, shown: Image): Setup {
  const setup = setupOf(timeline.common);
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

function descriptionsOf({ program }: Timeline, result: StepResult): Record<number, string> {
  return Object.fromEntries(
    [...(result.scenes ?? [])].map(([player, scene]) => [
      player,
      describe(seenBy(program, player), result.world, scene),
    ]),
  );
}

function describe(program: Program<unknown>, world: unknown, scene: Image | undefined): string {
  try {
    return scene === undefined ? "" : descriptionOf(program, world, scene);
  } catch (thrown) {
    return showThrown(thrown);
  }
}
