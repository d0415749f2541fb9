import {
  expectFunction,
  expectList,
  expectNumber,
  expectOptions,
  expectWhole,
} from "../../messages/arguments.ts";
import type { Image } from "../../render/image.ts";
import { expectEvent, singleSteps, TICK, type WorldEvent } from "../../world/event.ts";
import { expectProgram } from "../../world/guards/expect-program.ts";
import type { Program } from "../../world/program.ts";
import { createRecorder } from "../../world/trace/recorder.ts";
import { sceneOf } from "../../world/scene.ts";
import { isStopped } from "../../world/step.ts";
import type { Trace } from "../../world/trace/trace.ts";

/**
 * Lets a function play: before each tick it sees the scene and the world, and answers with events.
 * Play ends when the program stops, or after `maxTicks` ticks.
 *
 * @example
 * ```ts
 * const kite = {
 *   initial: 50,
 *   onTick: (height: number) => height - 1,
 *   onKey: (height: number) => height + 10,
 *   toDraw: () => emptyScene(9, 9),
 * };
 * const trace = autoplay(kite, (_, height) => (height < 45 ? [press("up")] : []), { maxTicks: 10 });
 * checkExpect(trace.events, [ticks(6), press("up"), ticks(4)]);
 * ```
 */
export function autoplay<W>(
  program: Program<W>,
  player: (scene: Image, world: W) => readonly WorldEvent[],
  options: { readonly seed?: number; readonly maxTicks: number },
): Trace<W> {
  expectProgram("autoplay", program);
  expectFunction("autoplay", "the player", player);
  expectOptions("autoplay", options, ["seed", "maxTicks"]);
  const { seed = 0, maxTicks } = options;
  expectNumber("autoplay", "the seed", seed);
  expectWhole("autoplay", "maxTicks", maxTicks, 0);
  const recorder = createRecorder(program, { seed });
  let ticks = 0;
  const isOn = (): boolean => ticks < maxTicks && !isStopped(program, recorder.world());

  while (isOn()) {
    const answer = player(sceneOf(program, recorder.world()), recorder.world());
    expectList("autoplay", "the player's answer ([] to do nothing)", answer);
    for (const event of singleSteps([...answer.map((one) => expectEvent("autoplay", one)), TICK])) {
      if (!isOn()) break;
      recorder.step(event);
      if (event.kind === "tick") ticks++;
    }
  }
  return recorder.trace();
}
