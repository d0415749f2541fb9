import { showThrown } from "../../../messages/show-value.ts";
import { expectImage } from "../../../render/image.ts";
import { ask, STRING } from "../../../world/guards/blame.ts";
import type { Program } from "../../../world/program.ts";
import { sceneOf } from "../../../world/scene.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";

/** Asks of a world all that a page would, and says how many shapes its scene has. */
export function checkDrawing<W>(
  program: Program<W>,
  world: W,
  lastStep?: Evidence["lastStep"],
): number {
  const { describe, toSave } = program;
  let question: Evidence["question"] = "scene";
  try {
    const { parts } = expectImage("toDraw", "its result", sceneOf(program, world));
    question = "describe";
    if (describe !== undefined) ask(question, describe, world, STRING);
    question = "toSave";
    if (toSave !== undefined) ask(question, toSave, world, STRING);
    return parts;
  } catch (cause) {
    const detail = showThrown(cause);
    throw new Violation({ property: BUILT_IN.draws, detail, cause, question, world, lastStep });
  }
}
