import {
  fadeOut,
  inOrder,
  scaleVolume,
  together,
  tone,
  transpose,
  type NoteName,
  type Sound,
} from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

const anyNote = fc.constantFrom<NoteName>("C4", "D4", "E4", "G4", "A4");
const anyTone = fc.tuple(anyNote, fc.constantFrom(0.5, 1)).map(([note, time]) => tone(note, time));

/** The lesson's `tune`. */
function tune(notes: readonly NoteName[]): Sound {
  return inOrder(...notes.map((note) => fadeOut(tone(note, 0.25))));
}

const major: Exercise<[Sound], Sound> = {
  name: "major",
  solution: (sound) => together(sound, transpose(4, sound), transpose(7, sound)),
  inputs: fc.tuple(anyTone),
  faults: {
    "Write out a whole chord. Do its notes come at once, or in turn?": (sound) =>
      inOrder(sound, transpose(4, sound), transpose(7, sound)),
    "Write out all three notes. From which one are the 7 semitones counted?": (sound) =>
      together(sound, transpose(4, sound), transpose(4 + 7, sound)),
    "Try a sound other than the one in CHORD.": () =>
      together(tone("C4", 0.8), tone("E4", 0.8), tone("G4", 0.8)),
  },
};

const echo: Exercise<[Sound], Sound> = {
  name: "echo",
  solution: (sound) => inOrder(sound, scaleVolume(0.5, sound)),
  inputs: fc.tuple(anyTone),
  faults: {
    "Try any tone. How long should the answer last?": (sound) =>
      together(sound, scaleVolume(0.5, sound)),
    "Write out the whole answer. Which part is the quiet one?": (sound) =>
      inOrder(scaleVolume(0.5, sound), sound),
  },
};

const backwards: Exercise<[readonly NoteName[]], Sound> = {
  name: "backwards",
  solution: (notes) => tune(notes.toReversed()),
  inputs: fc.tuple(fc.array(anyNote, { maxLength: 4 })),
  faults: {
    "Try two different notes.": tune,
    "Try three different notes.": (notes) => tune([...notes.slice(1), ...notes.slice(0, 1)]),
  },
};

export default [major, echo, backwards];
