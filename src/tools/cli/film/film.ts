import { setImmediate } from "node:timers/promises";
import { pixelsOf } from "../../../render/paint/canvas/pixels.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import { createProgress } from "../../node/progress.ts";
import { framesOf, framing } from "./frames.ts";
import { createGif } from "./gif.ts";

/** The last scene stays for this many milliseconds before the film starts again. */
const LAST_LOOK = 1000;

/** The first `steps` steps of a play, as an animated GIF. */
export async function filmOf<W>(
  program: AnyProgram<W>,
  trace: AnyTrace<W>,
  steps: number,
): Promise<Uint8Array> {
  const draw = framing(program, trace);
  const gif = createGif();
  const progress = createProgress("Filming", steps);
  let last = { step: 0, time: 0 };
  try {
    for (const frame of framesOf(program, trace, steps)) {
      gif.show(pixelsOf(draw(frame), "--gif"), frame.time);
      progress.advance(frame.step - last.step);
      last = frame;
      await setImmediate(); // a canvas's memory is given back only between turns
    }
  } finally {
    progress.finish();
  }
  return gif.finish(last.time + LAST_LOOK);
}
