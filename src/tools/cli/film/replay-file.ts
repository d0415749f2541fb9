import { traceIn } from "../../debugger/model/saved-files.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { toPng } from "../../../render/index.ts";
import { stepsIn } from "../../../world/event.ts";
import { MOST_TRACE_CHARACTERS } from "../../../world/trace/parse-trace.ts";
import type { Program } from "../../../world/program.ts";
import { replayedWorlds } from "../../../world/trace/replay.ts";
import { sceneOf } from "../../../world/scene.ts";
import type { Trace } from "../../../world/trace/trace.ts";
import { readTextFile, writeOutput } from "../../node/files.ts";
import { printWorld } from "../../../values/print.ts";
import { findProgram } from "../program/find.ts";
import { createProgress } from "../../node/progress.ts";
import { importTool } from "../../node/peers.ts";
import { framing } from "./frames.ts";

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
  const outcome = outcomeOf(program, trace);
  try {
    if (outcome.world !== undefined) {
      process.stdout.write(`${printWorld(outcome.world)}\n`);
      await writePictures(program, { ...trace, checksums: [] }, outcome, options);
    }
    if (outcome.error !== undefined) throw outcome.error;
    sceneOf(program, outcome.world); // a trace may end on a world that cannot be drawn
  } catch (cause) {
    const place = loaded.placeOf(cause);
    const reason = showThrown(cause).replace(/^replay: /, "");
    throw new BigBangError(`${path}: ${reason}${place === undefined ? "" : ` (${place})`}`, {
      cause,
    });
  }
}

function outcomeOf(program: Program<unknown>, trace: Trace): Outcome {
  const progress = createProgress(
    "Replaying",
    trace.events.reduce((sum, event) => sum + stepsIn(event), 0),
  );
  let [world, steps]: [unknown, number] = [undefined, -1];
  try {
    for (world of replayedWorlds(program, trace)) {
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
  program: Program<unknown>,
  trace: Trace,
  { world, steps }: Outcome,
  { png, gif }: ReplayOptions,
): Promise<void> {
  if (png !== undefined) writeOutput(png, await toPng(framing(program, trace)(world)));
  if (gif === undefined) return;
  const { filmOf } = await importTool("@napi-rs/canvas", () => import("./film.ts"));
  writeOutput(gif, await filmOf(program, trace, steps));
}
