import decode from "@audio/decode-wav";
import { showCount } from "../../messages/counts.ts";
import { MOST_SECONDS } from "../make.ts";
import { findChunk, isWav, viewOf, wavFile } from "./riff.ts";

/** A name that every shell reads as it is, between double quotes, and ffmpeg as a file's. */
const PLAIN_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .,'()&+-]{0,99}$/u;

/** A program that is still recording does not know the size, and claims none or about 2 or 4 GB. */
const UNKNOWN_SIZE = 0x7fff_0000;

/** Some programs count the file's header in the size of its samples. */
const SLACK = 64;

/** One channel of samples from −1 to 1, and how many there are a second. */
export interface Recording {
  readonly samples: Float32Array;
  readonly rate: number;
}

/** What a WAV file holds, with its channels mixed. An error's message follows the file's name. */
export function readWav(file: Uint8Array, name: string): Recording {
  if (!isWav(file)) throw new Error(`it is not a WAV file. ${howToConvert(name)}`);
  const [heading, body] = [findChunk(file, "fmt "), findChunk(file, "data")];
  if (heading === undefined || body === undefined) throw damaged("a part of it is missing");
  const isSized = body.claimedSize > 0 && body.claimedSize < UNKNOWN_SIZE;
  if (isSized && body.claimedSize > body.onwards.length + SLACK) throw damaged("it is cut short");
  const format = heading.onwards.subarray(0, heading.claimedSize);
  const data = isSized ? body.onwards.subarray(0, body.claimedSize) : body.onwards;
  expectPlayable(format, data.length, name);
  const { channelData, sampleRate } = decoded(wavFile(format, data), name);
  const [first, ...others] = channelData;
  if (first === undefined) throw new Error("it holds no sound");
  const mixed = (sample: number, at: number): number =>
    others.reduce((sum, other) => sum + (other[at] ?? 0), sample) / channelData.length;
  return { samples: others.length === 0 ? first : first.map(mixed), rate: sampleRate };
}

/** How to make a WAV file of the file of this name, without writing over it. */
export function howToConvert(name: string): string {
  const from = PLAIN_NAME.test(name) ? name : "YOUR-FILE";
  const to = `${from.replace(/\.\w+$/, "")}${/\.wav$/i.test(from) ? "-plain" : ""}.wav`;
  return `To make one, open it in Audacity and export it as WAV, or run ffmpeg -i "${from}" "${to}"`;
}

/** The decoder believes a header, so one that is wrong or too long is refused before any work. */
function expectPlayable(format: Uint8Array, bytes: number, name: string): void {
  const view = viewOf(format);
  const field = (at: number): number => (at + 2 <= format.length ? view.getUint16(at, true) : 0);
  const [channels, blockBytes, bits] = [field(2), field(12), field(14)];
  const rate = field(4) + 0x1_0000 * field(6);
  if (channels * rate * blockBytes === 0) throw damaged("its header makes no sense");
  if (bits < 4) throw compressed(name);
  const blockSamples = bits < 8 ? field(18) : 1;
  if (blockSamples === 0 || blockSamples * channels * bits > 8 * blockBytes) {
    throw damaged("its header makes no sense");
  }
  const seconds = (Math.floor(bytes / blockBytes) * blockSamples) / rate;
  if (seconds > MOST_SECONDS) {
    const length = showCount(Math.ceil(seconds));
    throw new Error(`it lasts ${length} seconds, and the limit is ${MOST_SECONDS}`);
  }
}

function decoded(file: Uint8Array, name: string): ReturnType<typeof decode> {
  try {
    return decode(file);
  } catch (cause) {
    throw compressed(name, cause);
  }
}

function compressed(name: string, cause?: unknown): Error {
  return new Error(`it is not a plain WAV file. ${howToConvert(name)}`, { cause });
}

function damaged(how: string): Error {
  return new Error(`it is damaged: ${how}`);
}
