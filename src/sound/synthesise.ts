// Turns notes into samples. It uses only + − × ÷ and the portable sine, so the samples are the same
// to the last bit everywhere.
import { GOLDEN_STEP, mixIn } from "../math/mix.ts";
import { sinDegrees } from "../math/trigonometry.ts";
import { scoreOf } from "./score.ts";
import { SAMPLES_PER_SECOND, type Audio, type Note, type Wave } from "./sound.ts";

/** The height of a tone at volume 1. It leaves room for a chord of four. */
const LEVEL = 0.25;

/** A note takes 3 ms to start and to stop. A sudden edge would be heard as a click. */
const RAMP = 144;

/** A fade is worked out once in so many samples, and is a straight line between. */
const BLOCK = 64;

/** The sine is looked up between this many points, which is exact to well under one part in 2¹⁶. */
const SINE_POINTS = 4096;
let sines: Float64Array | undefined;

/** The height after `position` cycles, or samples of a recording, where each sample moves on by `step`. */
type Source = (position: number, step: number) => number;

/** Each wave, over one cycle. */
const SHAPES: Readonly<Record<Wave, Source>> = {
  sine,
  triangle: (phase) => 1 - 4 * Math.abs(fraction(phase + 0.25) - 0.5),
  square: (phase, step) =>
    (phase < 0.5 ? 1 : -1) + rounding(phase, step) - rounding(fraction(phase + 0.5), step),
  sawtooth: (phase, step) => 2 * phase - 1 - rounding(phase, step),
};

export const WAVES: readonly string[] = Object.keys(SHAPES);

export function isWave(source: string): source is Wave {
  return WAVES.includes(source);
}

/** A sound's samples, from −1 to 1. One that would go beyond is made softer as a whole. */
export function synthesise(sound: Audio): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(sound.samples);
  const recordings = new Map(
    Object.entries(scoreOf(sound).recordings).map(([name, data]) => [name, recording(data)]),
  );
  for (const note of sound.notes) {
    const recorded = recordings.get(note.source);
    addNote(samples, note, recorded ?? generator(note.source), recorded === undefined);
  }
  let peak = 1;
  for (let at = 0; at < samples.length; at += 1) peak = Math.max(peak, Math.abs(samples[at] ?? 0));
  return peak === 1 ? samples : samples.map((sample) => sample / peak);
}

/** A recording has edges of its own, unless it was slowed down and so is cut off. */
function addNote(samples: Float32Array, note: Note, source: Source, isGenerated: boolean): void {
  const ramp = Math.min(RAMP, note.samples / 2);
  const isCut = isGenerated || source((note.samples * note.from) / SAMPLES_PER_SECOND + 2, 0) !== 0;
  let [position, gain, slope] = [0, 0, 0];
  for (let at = 0; at < note.samples; at += 1) {
    if (at % BLOCK === 0) {
      const span = Math.min(BLOCK, note.samples - at);
      gain = gainAt(note, at);
      slope = (gainAt(note, at + span) - gain) / span;
    }
    const step = (note.from + ((note.to - note.from) * at) / note.samples) / SAMPLES_PER_SECOND;
    const edge = Math.min(1, isGenerated ? at / ramp : 1, isCut ? (note.samples - at) / ramp : 1);
    const index = note.start + at;
    samples[index] = (samples[index] ?? 0) + source(position, step) * gain * edge;
    position += step;
    gain += slope;
  }
}

function gainAt({ volume, fades, start }: Note, at: number): number {
  return fades.reduce((gain, [from, to]) => (gain * (to - start - at)) / (to - from), volume);
}

function generator(source: string): Source {
  if (!isWave(source)) return noise;
  const shape = SHAPES[source];
  // A pitch of over half the rate of the samples would come out as some other, lower one.
  return (position, step) => (step < 0.5 ? LEVEL * shape(fraction(position), step) : 0);
}

function noise(position: number): number {
  return LEVEL * (mixIn(GOLDEN_STEP, Math.floor(position)) / 0x8000_0000 - 1);
}

function recording(base64: string): Source {
  const bytes = atob(base64);
  const sampleAt = (index: number): number =>
    2 * index + 1 < bytes.length
      ? ((bytes.charCodeAt(2 * index + 1) << 24) >> 16) | bytes.charCodeAt(2 * index)
      : 0;
  return (position) => {
    const index = Math.floor(position);
    return between(sampleAt(index), sampleAt(index + 1), position - index) / 0x8000;
  };
}

function sine(phase: number): number {
  sines ??= new Float64Array(SINE_POINTS + 1).map((_, at) => sinDegrees((360 * at) / SINE_POINTS));
  const place = phase * SINE_POINTS;
  const index = Math.floor(place);
  return between(sines[index] ?? 0, sines[index + 1] ?? 0, place - index);
}

/** Rounds off a wave's jump at phase 0, which would add stray pitches. The method is PolyBLEP. */
function rounding(phase: number, step: number): number {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  const left = 1 - phase;
  return left < step ? (1 - left / step) * (1 - left / step) : 0;
}

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function fraction(amount: number): number {
  return amount - Math.floor(amount);
}
