// The page's one way to the loudspeakers, which every game on it shares.
import { SAMPLES_PER_SECOND, type Audio } from "../sound.ts";
import { synthesise } from "../synthesise.ts";

/** A sound comes out at half its height, and no number of them at once can pass the ceiling. */
const VOLUME = 0.5;
const CEILING = 0.7;

/** The limiter's curve covers a sum this many times the height of the loudest sound. */
const HEADROOM = 4;
const CURVE_POINTS = 257;

/** The samples of recent sounds are kept, up to a minute of them, which is 12 MB. */
const MOST_KEPT = 60 * SAMPLES_PER_SECOND;
const MOST_SOUNDS_KEPT = 200;

/** A voice that is stopped dies away over about this many seconds, so that it does not click. */
const RELEASE = 0.02;

/** One sound that is being played. */
export interface Voice {
  readonly sound: Audio;
  /** The seconds from the sound's start, counting on through a loop. */
  position(): number;
  stop(): void;
  readonly ended: Promise<void>;
}

let output: { readonly context: AudioContext; readonly input: AudioNode } | undefined;
const kept = new Map<string, AudioBuffer>();

/** Starts the audio, which a browser allows only once the player has pressed something. */
export function wake(): void {
  if (typeof AudioContext === "undefined") return;
  output ??= createOutput();
  if (output.context.state !== "running") output.context.resume().catch(() => undefined);
}

/** Plays a sound once, or over and over from `loopFrom` seconds. Before `wake`, nothing happens. */
export function startVoice(sound: Audio, loopFrom?: number): Voice | undefined {
  if (output === undefined || sound.notes.length === 0) return undefined;
  const { context, input } = output;
  const buffer = bufferOf(sound);
  const source = new AudioBufferSourceNode(context, { buffer, loop: loopFrom !== undefined });
  const fader = new GainNode(context);
  source.connect(fader).connect(input);
  const offset = (loopFrom ?? 0) % buffer.duration;
  const began = context.currentTime - offset;
  source.start(0, offset);
  return {
    sound,
    ended: new Promise((resolve) => (source.onended = resolve)).then(() => fader.disconnect()),
    position: () => context.currentTime - began,
    stop() {
      fader.gain.setTargetAtTime(0, context.currentTime, RELEASE / 5);
      source.stop(context.currentTime + RELEASE);
    },
  };
}

function createOutput(): NonNullable<typeof output> {
  const context = new AudioContext({ sampleRate: SAMPLES_PER_SECOND });
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  const curve = Array.from({ length: CURVE_POINTS }, (_, at) =>
    limited(HEADROOM * ((2 * at) / (CURVE_POINTS - 1) - 1)),
  );
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return { context, input };
}

/** A straight line up to the height of the loudest sound, which then bends towards the ceiling. */
function limited(height: number): number {
  const [room, excess] = [CEILING - VOLUME, VOLUME * (Math.abs(height) - 1)];
  if (excess <= 0) return VOLUME * height;
  return Math.sign(height) * (VOLUME + room * Math.tanh(excess / room));
}

function bufferOf(sound: Audio): AudioBuffer {
  let buffer = kept.get(sound.key);
  if (buffer === undefined) {
    buffer = new AudioBuffer({ length: sound.samples, sampleRate: SAMPLES_PER_SECOND });
    buffer.copyToChannel(synthesise(sound), 0);
  }
  kept.delete(sound.key);
  // The least recently played go first. The newest stays, however long it is.
  let total = [...kept.values()].reduce((sum, { length }) => sum + length, buffer.length);
  for (const [key, { length }] of kept) {
    if (total <= MOST_KEPT && kept.size < MOST_SOUNDS_KEPT) break;
    kept.delete(key);
    total -= length;
  }
  kept.set(sound.key, buffer);
  return buffer;
}
