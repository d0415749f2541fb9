import * as bb from "big-bang-ts";
import { checkExpect, fadeOut, inOrder, isEqual, noise, rest, scaleVolume } from "big-bang-ts";
import { silence, slide, soundDuration, together, tone, toWav, transpose } from "big-bang-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { showValue } from "../../src/messages/show-value.ts";
import { samplesOf, strengthAt } from "./listen.ts";

const seconds = fc.integer({ min: 0, max: 20 }).map((thousandths) => thousandths / 1000);
const pitch = fc.oneof(fc.constantFrom("C4", "F#2", "Bb6"), fc.integer({ min: 30, max: 4000 }));
const wave = fc.constantFrom("sine", "square", "triangle", "sawtooth");
const semitones = fc.integer({ min: -24, max: 24 });
const { sound } = fc.letrec((tie) => ({
  sound: fc.oneof(
    { maxDepth: 4 },
    fc.tuple(pitch, seconds, wave).map((given) => tone(...given)),
    fc.tuple(pitch, pitch, seconds, wave).map((given) => slide(...given)),
    seconds.map(noise),
    seconds.map(rest),
    fc.array(tie("sound"), { maxLength: 3 }).map((sounds) => inOrder(...sounds)),
    fc.array(tie("sound"), { maxLength: 3 }).map((sounds) => together(...sounds)),
    fc.tuple(fc.constantFrom(0, 0.1, 0.5, 3), tie("sound")).map((given) => scaleVolume(...given)),
    fc.tuple(semitones, tie("sound")).map((given) => transpose(...given)),
    tie("sound").map(fadeOut),
  ),
}));

describe("laws", () => {
  test.each([
    ["inOrder is associative", (a, b, c) => [inOrder(inOrder(a, b), c), inOrder(a, inOrder(b, c))]],
    ["together takes any order", (a, b, c) => [together(a, b, c), together(c, together(b, a))]],
    ["silence adds nothing", (a) => [together(silence, inOrder(silence, a, silence)), a]],
    ["transposing down undoes up", (a, _, __, n) => [transpose(-n, transpose(n, a)), a]],
    ["volumes multiply", (a) => [scaleVolume(0.2, scaleVolume(3, a)), scaleVolume(0.6, a)]],
    ["no volume is a rest", (a) => [scaleVolume(0, a), rest(soundDuration(a))]],
    [
      "transposing a tune transposes its notes",
      (a, b, _, n) => [transpose(n, inOrder(a, b)), inOrder(transpose(n, a), transpose(n, b))],
    ],
  ])("%s: to checkExpect, to toEqual and in the samples", (_, sides) => {
    fc.assert(
      fc.property(sound, sound, sound, semitones, (...given) => {
        const [one, other] = sides(...given);
        checkExpect(one, other);
        expect(one).toEqual(other);
        expect(Buffer.compare(toWav(one), toWav(other))).toBe(0);
      }),
      { numRuns: 40 },
    );
  });

  test("inOrder adds lengths, together takes the longest, and the rest keep them", () => {
    fc.assert(
      fc.property(sound, sound, (a, b) => {
        const [one, other] = [soundDuration(a), soundDuration(b)];
        expect(soundDuration(inOrder(a, b))).toBeCloseTo(one + other, 12);
        expect(soundDuration(together(a, b))).toBe(Math.max(one, other));
        expect(soundDuration(fadeOut(transpose(5, scaleVolume(2, a))))).toBe(one);
      }),
    );
  });

  test("sounds that differ in any one way are unequal", () => {
    const c = tone("C4", 1);
    const all = [c, tone("C#4", 1), tone("C4", 1.001), tone("C4", 1, "square"), fadeOut(c)];
    all.push(slide("C4", "D4", 1), scaleVolume(0.99, c), together(c, c), inOrder(c, rest(1)));
    all.push(inOrder(rest(1), c), noise(1), transpose(-1, noise(1)), fadeOut(fadeOut(c)), rest(1));
    for (const a of all) {
      expect(all.filter((b) => isEqual(a, b))).toHaveLength(1);
      for (const b of all) if (a !== b) expect(a).not.toEqual(b);
    }
  });

  test("every name is its equal-tempered pitch", () => {
    const names = ["C", "Db", "D", "D#", "E", "F", "Gb", "G", "G#", "A", "Bb", "B"];
    for (let at = 0; at < 9 * 12; at += 1) {
      const named = tone(names[at % 12] + Math.floor(at / 12), 1);
      checkExpect(named, tone(440 * 2 ** ((at - 57) / 12), 1));
      checkExpect(named, transpose(at, tone("C0", 1)));
    }
    checkExpect([tone("Cb4", 1), tone("B#4", 1)], [tone("B3", 1), tone("C5", 1)]);
  });
});

describe("samples", () => {
  test("a sine is a sine of its pitch, a quarter high, that starts and ends softly", () => {
    const samples = samplesOf(tone("A4", 0.1));
    const exact = (at) => 0.25 * Math.sin((2 * Math.PI * 440 * at) / 48_000);
    const errors = samples.slice(144, -144).map((it, at) => Math.abs(it - exact(at + 144)));
    expect(Math.max(...errors)).toBeLessThan(1 / 32_768);
    expect(Math.max(...[...samples.slice(0, 3), ...samples.slice(-3)].map(Math.abs))).toBeLessThan(
      0.006,
    );
  });

  test.each([
    ["triangle", [8 / Math.PI ** 2, 0, 8 / (3 * Math.PI) ** 2]],
    ["square", [4 / Math.PI, 0, 4 / (3 * Math.PI)]],
    ["sawtooth", [2 / Math.PI, 1 / Math.PI, 2 / (3 * Math.PI)]],
  ])("a %s has the harmonics of its Fourier series", (name, harmonics) => {
    const samples = samplesOf(tone(200, 1, name));
    harmonics.forEach((it, at) =>
      expect(4 * strengthAt(samples, 200 * (at + 1))).toBeCloseTo(it, 1.7),
    );
  });

  test("a high square has no stray low pitch, and a pitch above hearing is silent", () => {
    // Its ninth harmonic, 45 kHz, would fold back to 3 kHz at a ninth of the strength.
    expect(4 * strengthAt(samplesOf(tone(5000, 0.5, "square")), 3000)).toBeLessThan(0.005);
    expect(samplesOf(transpose(24, tone(10_000, 0.01))).every((it) => it === 0)).toBe(true);
  });

  test("a slide passes through the middle pitch halfway", () => {
    const middle = samplesOf(slide(400, 800, 2)).slice(47_000, 49_000);
    expect(strengthAt(middle, 600)).toBeGreaterThan(0.24);
  });

  test("a fade runs evenly over the whole of a tune", () => {
    const samples = samplesOf(fadeOut(inOrder(tone(1000, 0.5), tone(1000, 0.5))));
    const heightAt = (time) =>
      4 * strengthAt(samples.slice(48_000 * time - 240).slice(0, 480), 1000);
    for (const time of [0.1, 0.4, 0.75]) expect(heightAt(time)).toBeCloseTo(1 - time, 2);
  });

  test("a sound that is too loud is made softer, and not distorted", () => {
    const samples = samplesOf(scaleVolume(1e300, scaleVolume(1e300, tone(200, 0.5))));
    expect(strengthAt(samples, 200)).toBeCloseTo(1, 1);
    expect(strengthAt(samples, 600)).toBeLessThan(0.001);
  });
});

describe("as data", () => {
  const tune = fadeOut(inOrder(tone("C4", 0.1), noise(0.1), slide("E4", 500, 0.1, "square")));
  const program = {
    initial: { tune, count: 0 },
    onTick: (world) => bb.update(world, (draft) => (draft.tune = transpose(1, draft.tune))),
    toDraw: () => bb.emptyScene(9, 9),
  };

  test("a sound sits in a world, through update, and comes back from a trace's file", () => {
    const trace = {
      seed: 0,
      events: [bb.ticks(3)],
      from: { tune: transpose(0.3, tune), count: 1 },
    };
    const read = bb.parseTrace(bb.serializeTrace(trace)).right;
    checkExpect(bb.replay(program, read).right, { tune: transpose(3.3, tune), count: 1 });
  });

  test("a sound says what it is", () => {
    expect([tune, silence, rest(2), inOrder(tune, tune)].map(showValue)).toEqual([
      "a sound (0.3 s: C4, noise, E4 to 500 Hz)",
      "silence",
      "a rest (2 s)",
      "a sound (0.6 s: C4, noise, E4 to 500 Hz, C4, …)",
    ]);
  });

  test("a tune 30,000 deep is compared, stored and played", () => {
    const notes = Array.from({ length: 30_000 }, (_, at) => tone(200 + (at % 99), 0.0001));
    const left = notes.reduce((rest, note) => inOrder(rest, note));
    const right = notes.reduceRight((rest, note) => inOrder(note, rest));
    const file = bb.serializeTrace({ seed: 0, events: [], from: left });
    checkExpect(bb.parseTrace(file).right.from, right);
    expect(toWav(left)).toHaveLength(44 + 2 * 5 * 30_000);
  });
});

const c = tone("C4", 1);
const repeated = (count, change, first) => Array.from({ length: count }).reduce(change, first);

test.each([
  [
    () => tone("c#4", 1),
    'tone: expects a note such as "C4" or "F#5", or a number of hertz as the pitch, given "c#4". Did you mean "C#4"?',
  ],
  [() => tone("B♭", 1), 'Did you mean "Bb4"?'],
  [() => tone("H4", 1), /given "H4"$/],
  [
    () => tone(0.5, 440),
    "tone: expects 10 to 20,000 hertz as the pitch, given 0.5. The seconds come after the pitch.",
  ],
  [
    () => tone("C4", "square", 1),
    'tone: expects a number as the seconds, given "square". The order is tone(pitch, seconds, wave).',
  ],
  [() => tone(1, "C4"), "The order is tone(pitch, seconds, wave)."],
  [() => tone("square", "C4", 1), "The order is tone(pitch, seconds, wave)."],
  [() => slide("C4", 1, "C5"), "The order is slide(fromPitch, toPitch, seconds, wave)."],
  [() => tone(NaN, 1), /given NaN$/],
  [
    () => tone("C4", 500),
    "tone: expects at most 300 as the seconds, given 500. Time is in seconds",
  ],
  [() => tone("C4"), "tone: expects a non-negative number as the seconds, given undefined"],
  [() => slide("C4", "D4", 1, "sqare"), 'as the wave, given "sqare". Did you mean "square"?'],
  [() => inOrder([c, c]), /inOrder: expects a sound as sound number 1, .* write \.\.\.list$/],
  [() => together(c, "E4"), 'sound number 2, given "E4". To hear a note, write tone("C4", 0.5).'],
  [
    () => scaleVolume(c, 2),
    "scaleVolume: expects a number as the factor, given a sound (1 s: C4). The sound comes last.",
  ],
  [
    () => transpose(440, c),
    "transpose: expects -120 to 120 as the semitones, given 440. An octave is 12.",
  ],
  [
    () => fadeOut(2, c),
    "fadeOut: expects a sound as its argument, given 2. It takes only the sound.",
  ],
  [() => toWav(Promise.resolve(c)), "is an await missing?"],
  [() => bb.beside(c, c), "expects an image as image number 1, given a sound (1 s: C4)"],
  [() => inOrder(rest(300), c), "inOrder: the sound would last 301 seconds, and the limit is 300."],
  [() => repeated(60, (it) => together(it, it), silence), "more than 200,000 parts"],
  [() => repeated(60, (it) => together(it, it), c), "more than 40 minutes of notes"],
  [() => repeated(60, fadeOut, c), "fade a note more than 32 times"],
  [
    () => checkExpect(c, tone("D4", 1)),
    "the actual value is a sound (1 s: C4), but a sound (1 s: D4) was expected.",
  ],
  [
    () => checkExpect(fadeOut(c), c),
    "Note 1 is C4 (sine, 1 s long, fading), and not C4 (sine, 1 s long).",
  ],
])("mistake %# is explained", (mistake, words) => {
  expect(mistake).toThrow(bb.BigBangError);
  expect(mistake).toThrow(words);
});
