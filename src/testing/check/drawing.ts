import { showThrown } from "../../messages/show-value.ts";
import { expectImage } from "../../render/image.ts";
import { ask, STRING } from "../../world/blame.ts";
import type { Program } from "../../world/program.ts";
import { sceneOf } from "../../world/scene.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";

/** Asks of a world all that a page would, and says how many shapes its scene has. */
export function checkDrawing<W>(
  program: Program<W>,
  world: W,
  lastStep?: Evidence["lastStep"],
): number {
  const { describe, toSave } = program;
  try {
    const scene = sceneOf(program, world);
    if (describe !== undefined) ask("describe", describe, world, STRING);
    if (toSave !== undefined) ask("toSave", toSave, world, STRING);
    return expectImage("toDraw", "its result", scene).parts;
  } catch (cause) {
    const detail = showThrown(cause);
    throw new Violation({ property: BUILT_IN.draws, detail, cause, world, lastStep });
  }
}
