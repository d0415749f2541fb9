import { fadeOut, inOrder, isEqual, silence, slide, together, tone, transpose } from "big-bang-ts";
import type { NoteName, Sound, WorldEvent } from "big-bang-ts";
import type { Ball, Brick, World } from "./world.ts";

export const BOUNCE = fadeOut(tone("A3", 0.08, "square"));
export const KNOCK = fadeOut(tone("A4", 0.12, "square"));
export const POWER_UP = fadeOut(slide("A4", "A6", 0.35, "sawtooth"));
export const BALL_LOST = fadeOut(slide("A3", "A2", 0.3, "square"));
export const WON = jingle(["A4", "C#5", "E5", "A5", "E5", "A5"]);
export const LOST = jingle(["E4", "C4", "A3", "E3"]);

/** Gives the sound of one step. Only a tick of a game in play makes any. */
export function hear(before: World, event: WorldEvent, after: World): Sound {
  if (event.kind !== "tick" || before.phase !== "playing") return silence;
  switch (after.phase) {
    case "playing":
      return hearPlay(before, after);
    case "paused":
      return silence;
    case "won":
      return WON;
    case "lost":
      return LOST;
  }
}

/** Gives the sound of a tick after which the game goes on. */
function hearPlay(before: World, after: World): Sound {
  if (after.score > before.score) {
    const gone = before.bricks.filter((box) => !after.bricks.some((left) => isEqual(left, box)));
    return together(...gone.map(hearBrick));
  }
  if (after.balls.length < before.balls.length) return BALL_LOST;
  return after.balls.some((ball, at) => hasTurned(before.balls[at] ?? ball, ball))
    ? BOUNCE
    : silence;
}

/** Gives the sound of knocking out a box, which is a whole tone higher for each row further up. */
function hearBrick(brick: Brick): Sound {
  return brick.prize === "nothing" ? transpose(2 * (brick.points - 1), KNOCK) : POWER_UP;
}

/** Has a ball changed its direction? */
function hasTurned(before: Ball, after: Ball): boolean {
  return before.velocity.x !== after.velocity.x || before.velocity.y !== after.velocity.y;
}

/** Makes a short tune of these notes. */
function jingle(notes: readonly NoteName[]): Sound {
  return inOrder(...notes.map((note) => fadeOut(tone(note, 0.15, "square"))));
}
