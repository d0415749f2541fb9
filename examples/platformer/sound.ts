import { fadeOut, inOrder, noise, silence, slide, together, tone, transpose } from "big-bang-ts";
import type { NoteName, Sound, WorldEvent } from "big-bang-ts";
import { JUMP_SPEED, outcomeOf, type World } from "./world.ts";

export const JUMP = fadeOut(slide("E4", "E5", 0.16, "square"));
export const STAR = inOrder(tone("B5", 0.06, "triangle"), fadeOut(tone("E6", 0.3, "triangle")));
export const STOMP = fadeOut(together(slide("E3", "E2", 0.15), transpose(-36, noise(0.15))));
export const WON = jingle(["E5", "G#5", "B5", "E6", "B5", "E6"]);
export const LOST = jingle(["B4", "G4", "E4", "B3"]);

/** Gives the sound of the most important thing that happened in one step. */
export function hear(before: World, event: WorldEvent, after: World): Sound {
  if (outcomeOf(before) !== "playing") return silence;
  if (event.kind === "tick") return hearTick(before, after);
  const hasJumped = before.player.fallSpeed === 0 && after.player.fallSpeed === JUMP_SPEED;
  return hasJumped ? JUMP : silence;
}

/** Gives the sound of one tick of a game in play. */
function hearTick(before: World, after: World): Sound {
  switch (outcomeOf(after)) {
    case "won":
      return WON;
    case "lost":
      return LOST;
    case "playing":
      if (after.goals.length < before.goals.length) return STAR;
      return after.enemies.length < before.enemies.length ? STOMP : silence;
  }
}

/** Makes a short tune of these notes. */
function jingle(notes: readonly NoteName[]): Sound {
  return inOrder(...notes.map((note) => fadeOut(tone(note, 0.15, "triangle"))));
}
