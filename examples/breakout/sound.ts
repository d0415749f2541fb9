import { fadeOut, inOrder, noise, silence, slide, together, tone, transpose } from "big-bang-ts";
import type { NoteName, Sound, WorldEvent } from "big-bang-ts";
import { outcomeOf, type Ball, type World } from "./world.ts";

export const SERVE = slide("C4", "G4", 0.08, "triangle");
export const WALL = fadeOut(tone("G3", 0.06, "triangle"));
export const PADDLE = fadeOut(tone("C4", 0.12, "square"));
export const CRACK = fadeOut(together(tone("E4", 0.07, "triangle"), transpose(-24, noise(0.07))));
export const BREAK = fadeOut(tone("G5", 0.14, "triangle"));
export const LIFE_LOST = fadeOut(slide("G4", "C3", 0.5, "square"));
export const NEXT_LEVEL = jingle(["C5", "E5", "G5"]);
export const WON = jingle(["C5", "E5", "G5", "E5", "G5", "C6"]);
export const LOST = jingle(["G4", "Eb4", "C4", "G3"]);

/** Gives the sound of the most important thing that happened in one step. */
export function hear(before: World, _event: WorldEvent, after: World): Sound {
  switch (outcomeOf(after)) {
    case "won":
      return WON;
    case "lost":
      return LOST;
    case "playing":
      return hearPlay(before, after);
  }
}

/** Gives the sound of a step after which the game goes on. */
function hearPlay(before: World, after: World): Sound {
  if (after.level > before.level) return NEXT_LEVEL;
  if (after.lives < before.lives) return LIFE_LOST;
  if (after.score > before.score) return after.bricks.length < before.bricks.length ? BREAK : CRACK;
  return hearBall(before.ball, after.ball);
}

/** Gives the sound of a ball that hit no brick. Only the paddle can then turn it upwards. */
function hearBall(before: Ball, after: Ball): Sound {
  if (after.kind !== "flying") return silence;
  if (before.kind !== "flying") return SERVE;
  const [was, is] = [before.velocity, after.velocity];
  if (was.y > 0 && is.y < 0) return PADDLE;
  return was.x === is.x && was.y === is.y ? silence : WALL;
}

/** Makes a short tune of these notes. */
function jingle(notes: readonly NoteName[]): Sound {
  return inOrder(...notes.map((note) => fadeOut(tone(note, 0.16, "triangle"))));
}
