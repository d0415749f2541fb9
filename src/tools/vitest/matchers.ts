import type { MatcherResult, MatcherState } from "vitest";
import { wrongArgument } from "../../messages/arguments.ts";
import type { Pixels } from "../../render/bitmap.ts";
import { isImage, sameImage } from "../../render/index.ts";
import { describeMismatch, describeTexts } from "../../render/paint/canvas/mismatch.ts";
import { pixelsOf } from "../../render/paint/canvas/pixels.ts";
import { fileNameFor, leave } from "./files.ts";
import { differenceOf, pngOf } from "./pictures.ts";

/** Has `toEqual` and its kin compare images, wherever they are in a value, by how they look. */
export function imageEquality(one: unknown, other: unknown): boolean | undefined {
  return isImage(one) && isImage(other) ? sameImage(one, other) : undefined;
}

/** The matcher that passes when two images look the same. */
export function toDrawLike(this: MatcherState, actual: unknown, expected: unknown): MatcherResult {
  if (!isImage(actual)) throw wrongArgument("toDrawLike", "an image", "the actual value", actual);
  if (!isImage(expected))
    throw wrongArgument("toDrawLike", "an image", "the expected value", expected);
  if (sameImage(actual, expected)) {
    return { pass: true, message: () => "The two images look the same, and were expected not to." };
  }
  const message = (): string => {
    const [ours, theirs] = [pixelsOf(actual, "toDrawLike"), pixelsOf(expected, "toDrawLike")];
    const headline = "The image does not look like the one expected.";
    return [headline, ...describeTexts(actual, expected), reportMismatch(this, ours, theirs)].join(
      "\n",
    );
  };
  return { pass: false, message };
}

/** Says what differs between two pictures, and leaves both and their difference as files. */
export function reportMismatch(test: MatcherState, actual: Pixels, expected: Pixels): string {
  const words = describeMismatch(actual, expected);
  const name = fileNameFor(test.currentTestName ?? "image", [test.testPath, ...words].join());
  const files = [
    leave("Actual", `${name}.actual.png`, () => pngOf(actual)),
    leave("Expected", `${name}.expected.png`, () => pngOf(expected)),
    leave("Difference", `${name}.difference.png`, () => pngOf(differenceOf(actual, expected))),
  ];
  return [...words, "", ...files].join("\n");
}
