import { singleSteps } from "../../world/event.ts";
import type { Program } from "../../world/program.ts";
import { startingWorld } from "../../world/simulate.ts";
import { isStopped, type step } from "../../world/step.ts";
import { tidy, type Script } from "./script.ts";
import type { Referee, Standing } from "./search/play.ts";
import type { Case } from "./shrink/shrink.ts";

/** A referee that looks for a goal, and takes each step with `step` or, bare, with `dispatch`. */
export function goalReferee<W>(
  program: Program<W>,
  isGoal: (world: W) => boolean,
  takeStep: typeof step<W>,
): Referee<W> {
  const statusOf = (world: W): Standing<W>["status"] =>
    isGoal(world) ? "found" : isStopped(program, world) ? "stopped" : "playing";
  return {
    begin(origin) {
      const world = startingWorld(program, origin);
      return { world, status: statusOf(world), waits: [] };
    },
    step(standing, event) {
      standing.world = takeStep(program, standing.world, event);
      standing.status = statusOf(standing.world);
    },
    ticksOwed: () => 0,
  };
}

/** The script as far as its goal, if it gets there. */
export function reach<W>(
  referee: Referee<W>,
  { origin, events }: Script<W>,
): Case<W, W> | undefined {
  const standing = referee.begin(origin);
  let steps = 0;
  for (const event of singleSteps(events)) {
    if (standing.status !== "playing") break;
    referee.step(standing, event);
    steps++;
  }
  if (standing.status !== "found") return undefined;
  return { origin, events: tidy(events, steps), proof: standing.world };
}
