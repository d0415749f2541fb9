import { toWav } from "big-bang-ts";

/** A sound's samples, from −1 to 1, as its WAV file has them. */
export function samplesOf(sound) {
  return Array.from(new Int16Array(toWav(sound).buffer, 44), (sample) => sample / 0x8000);
}

/** The height of the sine of this pitch that the samples hold: one term of their Fourier transform. */
export function strengthAt(samples, hertz) {
  const along = (wave) =>
    samples.reduce(
      (sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / 48_000),
      0,
    );
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length;
}
