import { toBase64 } from "@exodus/bytes/base64.js";
import { read } from "#platform";
import { mixIn } from "../../math/mix.ts";
import { cannotLoad, fileNameIn } from "../../messages/addresses.ts";
import { wrongArgument } from "../../messages/arguments.ts";
import { BigBangError } from "../../messages/errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { nameRecording } from "../describe.ts";
import { plainNote, soundOfScore } from "../make.ts";
import { SAMPLES_PER_SECOND, type Sound } from "../sound.ts";
import { readWav, type Recording } from "./read-wav.ts";
import { sixteenBits } from "./riff.ts";

/**
 * Loads a WAV file from a URL, a data URL or, in Node, a path. For a file beside the program, write
 * `await loadSound(new URL("./croak.wav", import.meta.url))`.
 *
 * @example
 * ```ts
 * const wav = "UklGRiwAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQgAAACA/4AAgP+AAA==";
 * const click = await loadSound(`data:audio/wav;base64,${wav}`);
 * checkExpect(soundDuration(click), 0.001);
 * ```
 */
export async function loadSound(address: string | URL): Promise<Sound> {
  if (typeof address !== "string" && !((address as unknown) instanceof URL)) {
    throw wrongArgument("loadSound", "a string or a URL", "the address", address);
  }
  const where = String(address);
  try {
    const fileName = fileNameIn(where);
    return soundOfRecording(readWav(await read(where), fileName), fileName);
  } catch (cause) {
    throw new BigBangError(`${cannotLoad("loadSound", where)}: ${showThrown(cause)}`, { cause });
  }
}

function soundOfRecording({ samples, rate }: Recording, fileName: string): Sound {
  const bytes = sixteenBits(samples);
  // It is named after what it holds, so that two loads of one file are equal.
  const hashes = [1, 2].map((seed) => bytes.reduce((hash, byte) => mixIn(hash, byte), seed));
  const name = `recording ${hashes.map((hash) => hash.toString(36)).join("-")}`;
  nameRecording(name, fileName);
  const length = Math.round((samples.length * SAMPLES_PER_SECOND) / rate);
  const score = { notes: [plainNote(name, length, rate)], recordings: { [name]: toBase64(bytes) } };
  return soundOfScore("loadSound", length, score);
}
