import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { onTestFinished, type MatcherResult, type MatcherState } from "vitest";
import { BigBangError } from "../../messages/errors.ts";
import { wrongArgument } from "../../messages/arguments.ts";
import { showThrown } from "../../messages/show-value.ts";
import { bitmapOf, type Pixels } from "../../render/bitmap.ts";
import { isImage, sameImage } from "../../render/index.ts";
import { pixelsOf } from "../../render/paint/canvas/pixels.ts";
import { decodePng } from "./decode-png.ts";
import { fileNameFor } from "./files.ts";
import { reportMismatch } from "./matchers.ts";
import { pngOf } from "./pictures.ts";

const CALLER = "toMatchImageSnapshot";
const PASS = { pass: true, message: () => "" };

/** Which snapshots may be written. Vitest 3 has it only in a private field. */
interface UpdateState {
  readonly snapshotUpdateState?: string;
}

/** How many snapshots each test has taken, by file, test name and attempt. */
const taken = new Map<string, number>();

/** The matcher that compares an image with a PNG file, and writes the file as Vitest would a snapshot. */
export function toMatchImageSnapshot(this: MatcherState, actual: unknown): MatcherResult {
  if (this.isNot) throw new BigBangError(`${CALLER}: cannot be used with not.`);
  if (!isImage(actual)) throw wrongArgument(CALLER, "an image", "the actual value", actual);
  const pixels = pixelsOf(actual, CALLER);
  const path = nextPath(this);
  const shown = relative(process.cwd(), path);
  const state: UpdateState = this.snapshotState;
  const updates = state.snapshotUpdateState ?? (Reflect.get(state, "_updateSnapshot") as string);
  const stored = existsSync(path) ? readSnapshot(path) : undefined;

  if (typeof stored === "object" && sameImage(bitmapOf(stored), bitmapOf(pixels))) return PASS;
  if (updates === "all" || (updates === "new" && stored === undefined)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, pngOf(pixels));
    return PASS;
  }
  const problem =
    typeof stored === "object"
      ? `The image does not look like its snapshot, ${shown}.\n${reportMismatch(this, pixels, stored)}`
      : `The snapshot ${shown} ${stored ?? "is missing, and none is written in CI."}`;
  return {
    pass: false,
    message: () => `${problem}\nIf the image is right, run: npx vitest run -u`,
  };
}

/** A snapshot's pixels, or the words for why it has none. */
function readSnapshot(path: string): Pixels | string {
  try {
    return decodePng(readFileSync(path));
  } catch (thrown) {
    return `cannot be read: ${showThrown(thrown)}.`;
  }
}

function nextPath({ testPath, currentTestName, task }: MatcherState): string {
  const title = task?.fullTestName ?? currentTestName;
  if (testPath === undefined || title === undefined) {
    throw new BigBangError(`${CALLER}: must be called inside a test.`);
  }
  const attempt = [testPath, title, task?.result?.retryCount, task?.result?.repeatCount];
  const key = JSON.stringify(attempt.map((part) => part ?? 0));
  const count = (taken.get(key) ?? 0) + 1;
  taken.set(key, count);
  // Vitest 3 does not tell which attempt this is, so the count ends with the attempt.
  if (task === undefined) onTestFinished(() => void taken.delete(key));
  const name = `${fileNameFor(title)}-${count}.png`;
  return join(dirname(testPath), "__image_snapshots__", basename(testPath), name);
}
