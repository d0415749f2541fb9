// The sound algebra, in the order of docs/sound.md.
export type { Sound, Wave } from "./sound.ts";
export type { NoteName } from "./pitch.ts";
export { noise, rest, silence, slide, soundDuration, tone } from "./basic.ts";
export { fadeOut, inOrder, scaleVolume, together, transpose } from "./combine.ts";
export { loadSound } from "./files/load-sound.ts";
export { toWav } from "./files/to-wav.ts";
