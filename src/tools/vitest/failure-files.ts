import { pixelsOf } from "../../render/paint/canvas/pixels.ts";
import type { Image } from "../../render/index.ts";
import type { CheckFailure } from "../testing/index.ts";
import { tidy } from "../testing/script.ts";
import { countSteps } from "../../world/event.ts";
import type { Program } from "../../world/program.ts";
import { sceneOf } from "../../world/scene.ts";
import { serializeTrace } from "../../world/trace/serialize-trace.ts";
import { simulate } from "../../world/simulate.ts";
import { fileNameFor, leave } from "./files.ts";
import { pngOf } from "./pictures.ts";

/** Saves a failure's trace and a picture of its last scene, and gives the lines that say where. */
export function leaveFailureFiles<W>(failure: CheckFailure<W>, program: Program<W>): string {
  const name = fileNameFor(failure.property, failure.message);
  return [
    leave("Trace", `${name}.trace.json`, () => serializeTrace(failure.trace)),
    leave("Picture", `${name}.png`, () => pngOf(pixelsOf(lastSceneOf(failure, program)))),
  ].join("\n");
}

/** If the last world cannot be drawn, the last scene that a player saw is the one before. */
function lastSceneOf<W>({ world, trace }: CheckFailure<W>, program: Program<W>): Image {
  try {
    return sceneOf(program, world);
  } catch {
    const allButLast = tidy(trace.events, Math.max(0, countSteps(trace.events) - 1));
    return sceneOf(program, simulate(program, allButLast, trace));
  }
}
