import { showThrown } from "../../../messages/show-value.ts";
import { expectImage } from "../../../render/image.ts";
import type { WorldEvent } from "../../../world/event.ts";
import { ask, STRING } from "../../../world/guards/blame.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import { isShared, seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { occasionOf, saidOf } from "../../../world/players/step.ts";
import { sceneOf } from "../../../world/scene.ts";
import { advisedEffectOf } from "../../../world/sound-advice.ts";
import { musicOf } from "../../../world/sounds.ts";
import type { PlayState } from "../play.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";

/** Asks of a world all that each player's page would, and says how many shapes their scenes have. */
export function checkDrawing<W>(
  program: AnyProgram<W>,
  { world, roster }: PlayState<W>,
  lastStep?: Evidence["lastStep"],
): number {
  function shapesFor(player?: Player): number {
    const own = seenBy(program, player);
    const { describe, toSave } = own;
    let question: Evidence["question"] = "scene";
    try {
      const { parts } = expectImage("toDraw", "its result", sceneOf(own, world));
      question = "describe";
      if (describe !== undefined) ask(question, describe, world, STRING);
      question = "toSave";
      if (toSave !== undefined) ask(question, toSave, world, STRING);
      question = "toMusic";
      musicOf(own, world);
      return parts;
    } catch (cause) {
      throw unanswered({ property: BUILT_IN.draws, cause, question, player, world, lastStep });
    }
  }

  if (!isShared(program)) return shapesFor();
  return [...roster.present.keys()].reduce((sum, player) => sum + shapesFor(player), 0);
}

/** Asks what each player hears of the step that led to this state. */
export function checkSounds<W>(
  program: AnyProgram<W>,
  { world, roster }: PlayState<W>,
  lastStep: { readonly before: W; readonly event: SharedEvent },
): void {
  const { before, event } = lastStep;
  for (const player of isShared(program) ? roster.present.keys() : [undefined]) {
    try {
      advisedEffectOf(
        seenBy(program, player),
        before,
        event as WorldEvent,
        world,
        occasionOf(event),
      );
    } catch (cause) {
      throw unanswered({
        property: BUILT_IN.sounds,
        cause,
        question: "toSound",
        player,
        world,
        lastStep,
      });
    }
  }
}

function unanswered(evidence: Evidence): Violation {
  return new Violation({
    ...evidence,
    detail: saidOf(evidence.player, showThrown(evidence.cause)),
  });
}
