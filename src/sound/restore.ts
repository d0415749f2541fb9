import * as v from "valibot";
import { BigBangError } from "../messages/errors.ts";
import { MOST_FADES, MOST_PARTS, soundOfScore } from "./make.ts";
import { LARGEST } from "./score.ts";
import type { Audio, Note, Score } from "./sound.ts";
import { isWave } from "./synthesise.ts";

/** The sound that `storeSound` stored. Throws if the data is damaged. */
export function restoreSound(data: unknown): Audio {
  const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST));
  const note = v.object({
    ...{ source: v.string(), start: time, samples: time, from: amount, to: amount, volume: amount },
    fades: v.pipe(v.array(v.tuple([time, time])), v.maxLength(MOST_FADES)),
  });
  const schema = v.object({
    version: v.literal(1),
    samples: time,
    notes: v.pipe(v.array(note), v.maxLength(MOST_PARTS)),
    recordings: v.record(v.string(), v.pipe(v.string(), v.check(isBase64))),
  });
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? "the top");
  const { samples, ...score } = result.output;
  const stray = score.notes.findIndex((each) => !fits(each, samples, score));
  if (stray >= 0) throw damaged(`notes.${stray}`);
  return soundOfScore("a stored sound", samples, score);
}

/** Does a note lie inside its fades, and they inside the sound, and is its source there? */
function fits(note: Note, samples: number, { recordings }: Score): boolean {
  const [start, end] = [note.start, note.start + note.samples];
  return (
    end <= samples &&
    note.fades.every(([from, to]) => from < to && from <= start && end <= to && to <= samples) &&
    (isWave(note.source) || note.source === "noise" || Object.hasOwn(recordings, note.source))
  );
}

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(text.replace(/==?$/, ""));
}

function damaged(place: string): BigBangError {
  return new BigBangError(`a stored sound is damaged at ${place}`);
}
