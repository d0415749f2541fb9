import { otherKind } from "../../debugger/model/fitting.ts";
import { traceIn } from "../../debugger/model/saved-files.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { toPng } from "../../../render/index.ts";
import { singleSteps, stepsIn, type WorldEvent } from "../../../world/event.ts";
import { MOST_TRACE_CHARACTERS } from "../../../world/trace/parse-trace.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { askedFor, occasionOf } from "../../../world/players/step.ts";
import type { Program } from "../../../world/program.ts";
import { replayedWorlds } from "../../../world/trace/replay.ts";
import { descriptionOf, savedTextOf, sceneOf } from "../../../world/scene.ts";
import { musicOf } from "../../../world/sounds.ts";
import { isStopped } from "../../../world/step.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import { readTextFile, writeOutput } from "../../node/files.ts";
import { printWorld } from "../../../values/print.ts";
import { findProgram } from "../program/find.ts";
import { createProgress } from "../../node/progress.ts";
import { importTool } from "../../node/peers.ts";
import { advisedEffectOf } from "../../../world/sound-advice.ts";
import { warn } from "../warn.ts";
import { framing, viewsIn } from "./frames.ts";

export interface ReplayOptions {
  readonly program: string;
  readonly png?: string;
  readonly gif?: string;
}

/** How far a replay got, and why it did not end as recorded. */
interface Outcome {
  /** Undefined if there was not even a first world. */
  readonly world: unknown;
  readonly steps: number;
  readonly error?: Error;
}

/** Prints the last world, and writes its pictures. A drift or a failure is thrown after that. */
export async function replayFile(path: string, options: ReplayOptions): Promise<void> {
  const trace = traceIn(path, readTextFile(path, MOST_TRACE_CHARACTERS));
  const file = findProgram(options.program);
  const { loadProgram } = await importTool("vite", () => import("../program/load.ts"));
  const loaded = await loadProgram(file);
  const { program } = loaded;
  const mismatch = otherKind(program, trace);
  if (mismatch !== undefined) throw new BigBangError(`${path}: ${mismatch}.`);
  const outcome = outcomeOf(program, trace);

  function explain(cause: unknown): string {
    const place = loaded.placeOf(cause);
    const reason = showThrown(cause).replace(/^replay: /, "");
    return `${path}: ${reason}${place === undefined ? "" : ` (${place})`}`;
  }

  try {
    if (outcome.world !== undefined) {
      process.stdout.write(`${printWorld(outcome.world)}\n`);
      await writePictures(program, { ...trace, checksums: [] }, outcome, options);
    }
    if (outcome.error !== undefined) throw outcome.error;
    for (const { own, player } of viewsIn(program, trace)(outcome.steps)) {
      askedFor(player, () => askOfLast(own, outcome.world, (cause) => warn(explain(cause))));
    }
  } catch (cause) {
    throw new BigBangError(explain(cause), { cause });
  }
}

/**
 * A trace may end on a world that cannot be drawn or heard, which throws. A game can be played
 * without ever being described or saved, so a failure of those is only reported.
 */
function askOfLast(
  program: Program<unknown>,
  world: unknown,
  report: (cause: unknown) => void,
): void {
  const scene = sceneOf(program, world);
  musicOf(program, world);
  for (const textOf of [descriptionOf, savedTextOf]) {
    try {
      textOf(program, world, scene);
    } catch (cause) {
      report(cause);
    }
  }
}

/** A trace's worlds, with `toSound` asked after each step as a page would ask it. */
function* heardWorlds(program: AnyProgram<unknown>, trace: AnyTrace): Generator {
  const events = singleSteps(trace.events);
  const viewsAt = viewsIn(program, trace);
  let [before, step]: [unknown, number] = [undefined, 0];
  for (const after of replayedWorlds(program, trace)) {
    yield after;
    try {
      if (step > 0 && program.toSound !== undefined && !isStopped(seenBy(program), before)) {
        const event = events.next().value as SharedEvent;
        for (const { own } of viewsAt(step)) {
          advisedEffectOf(own, before, event as WorldEvent, after, occasionOf(event));
        }
      }
    } catch (cause) {
      throw new BigBangError(`at step ${step}, ${showThrown(cause)}`, { cause });
    }
    [before, step] = [after, step + 1];
  }
}

function outcomeOf(program: AnyProgram<unknown>, trace: AnyTrace): Outcome {
  const progress = createProgress(
    "Replaying",
    trace.events.reduce((sum, event) => sum + stepsIn(event), 0),
  );
  let [world, steps]: [unknown, number] = [undefined, -1];
  try {
    for (world of heardWorlds(program, trace)) {
      steps += 1;
      if (steps > 0) progress.advance();
    }
    progress.finish();
    return { world, steps };
  } catch (thrown) {
    progress.finish();
    const error = thrown as Error;
    // A handler's failure is the cause of its error. A drift has none, and the events can go on.
    if (error.cause !== undefined || (trace.checksums ?? []).length === 0)
      return { world, steps, error };
    return { ...outcomeOf(program, { ...trace, checksums: [] }), error };
  }
}

async function writePictures(
  program: AnyProgram<unknown>,
  trace: AnyTrace,
  { world, steps }: Outcome,
  { png, gif }: ReplayOptions,
): Promise<void> {
  if (png !== undefined)
    writeOutput(png, await toPng(framing(program, trace)({ world, step: steps })));
  if (gif === undefined) return;
  const { filmOf } = await importTool("@napi-rs/canvas", () => import("./film.ts"));
  writeOutput(gif, await filmOf(program, trace, steps));
}
