import { BigBangError } from "../../messages/errors.ts";
import { pixelsOf } from "../../render/paint/canvas/pixels.ts";
import { beside, type Image } from "../../render/index.ts";
import type { Player, SharedEvent } from "../../world/players/event.ts";
import { isShared, seenBy, type AnyProgram } from "../../world/players/program.ts";
import { NOBODY, rosterAfter } from "../../world/players/roster.ts";
import { stepAny } from "../../world/players/step.ts";
import type { CheckFailure } from "../testing/index.ts";
import { tidy } from "../testing/script.ts";
import { countSteps } from "../../world/event.ts";
import { sceneOf } from "../../world/scene.ts";
import { serializeTrace } from "../../world/trace/serialize-trace.ts";
import { startingWorld } from "../../world/simulate.ts";
import { fileNameFor, leave } from "./files.ts";
import { pngOf } from "./pictures.ts";

const MOST_SCENES = 4;

/** Saves a failure's trace and a picture of its last scene, and gives the lines that say where. */
export function leaveFailureFiles<W>(
  failure: CheckFailure<W, SharedEvent>,
  program: AnyProgram<W>,
): string {
  const name = fileNameFor(failure.property, failure.message);
  return [
    leave("Trace", `${name}.trace.json`, () => serializeTrace(failure.trace)),
    leave("Picture", `${name}.png`, () => pngOf(pixelsOf(lastSceneOf(failure, program)))),
  ].join("\n");
}

/** If the last world cannot be drawn, the last scene that a player saw is the one before. */
function lastSceneOf<W>(
  { world, trace }: CheckFailure<W, SharedEvent>,
  program: AnyProgram<W>,
): Image {
  const allButLast = tidy(trace.events, Math.max(0, countSteps(trace.events) - 1));
  const earlier = [...allButLast.reduce(rosterAfter, NOBODY).present.keys()];
  const { present } = trace.events.reduce(rosterAfter, NOBODY);
  try {
    // After a crash, the world is the one before the last step. These players are in both.
    return scenesOf(
      program,
      world,
      earlier.filter((player) => present.has(player)),
    );
  } catch {
    const first = startingWorld(seenBy(program), trace);
    return scenesOf(
      program,
      allButLast.reduce((at, event) => stepAny(program, at, event), first),
      earlier,
    );
  }
}

/** In a game for several, what the last few of these players see, side by side. */
function scenesOf<W>(program: AnyProgram<W>, world: W, players: readonly Player[]): Image {
  if (!isShared(program)) return sceneOf(program, world);
  if (players.length === 0) throw new BigBangError("Nobody was in the game to see it.");
  return beside(
    ...players.slice(-MOST_SCENES).map((player) => sceneOf(seenBy(program, player), world)),
  );
}
