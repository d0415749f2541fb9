import { expectSound } from "../make.ts";
import { SAMPLES_PER_SECOND, type Sound } from "../sound.ts";
import { synthesise } from "../synthesise.ts";
import { sixteenBits, wavFile } from "./riff.ts";

/**
 * A sound as the bytes of a WAV file: one channel of 16 bits, 48,000 times a second. The bytes are
 * the same in Node and in every browser.
 *
 * @example
 * ```ts
 * checkExpect(toWav(tone("A4", 1)).length, 44 + 2 * 48_000);
 * ```
 */
export function toWav(sound: Sound): Uint8Array<ArrayBuffer> {
  const samples = synthesise(expectSound("toWav", "its argument", sound));
  const format = new DataView(new ArrayBuffer(16));
  format.setUint16(0, 1, true); // whole numbers, not compressed
  format.setUint16(2, 1, true); // channels
  format.setUint32(4, SAMPLES_PER_SECOND, true);
  format.setUint32(8, 2 * SAMPLES_PER_SECOND, true); // bytes a second
  format.setUint16(12, 2, true); // bytes a sample
  format.setUint16(14, 16, true); // bits a sample
  return wavFile(new Uint8Array(format.buffer), sixteenBits(samples));
}
