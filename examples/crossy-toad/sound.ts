import {
  fadeOut,
  inOrder,
  isEqual,
  noise,
  silence,
  slide,
  together,
  tone,
  transpose,
} from "big-bang-ts";
import type { NoteName, Sound, WorldEvent } from "big-bang-ts";
import type { Phase, World } from "./world.ts";

const HORN = together(tone("F4", 0.3, "sawtooth"), tone("A4", 0.3, "sawtooth"));

export const HOP = fadeOut(slide("D4", "D5", 0.09, "triangle"));
export const GULP = inOrder(slide("A5", "D5", 0.06), fadeOut(slide("D5", "D6", 0.12)));
export const CRASH = fadeOut(together(HORN, transpose(-40, noise(0.5))));
export const POND = jingle(["D5", "F#5", "A5", "D6"]);
export const LOST = jingle(["A4", "F4", "D4", "A3"]);

/** Gives the sound of the most important thing that happened in one step. */
export function hear(before: World, _event: WorldEvent, after: World): Sound {
  if (after.phase.kind !== before.phase.kind) return hearStartOf(after.phase);
  if (after.score > before.score) return GULP;
  return isEqual(after.toad.center, before.toad.center) ? silence : HOP;
}

/** Gives the sound with which a phase begins. */
function hearStartOf(phase: Phase): Sound {
  switch (phase.kind) {
    case "hit":
      return CRASH;
    case "won":
      return POND;
    case "lost":
      return LOST;
    case "crossing":
    case "quit":
      return silence;
  }
}

/** Makes a short tune of these notes. */
function jingle(notes: readonly NoteName[]): Sound {
  return inOrder(...notes.map((note) => fadeOut(tone(note, 0.16, "triangle"))));
}
