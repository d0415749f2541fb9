// Apart from `text`, so that only a game that calls `textFont` loads these faces.
import { expectOneOf, wrongArgument } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Image } from "../image.ts";
import { MONO_BOLD } from "./mono-bold.generated.ts";
import { MONO } from "./mono.generated.ts";
import { SANS_BOLD } from "./sans-bold.generated.ts";
import { SANS } from "./sans.generated.ts";
import { written } from "./text.ts";

const FAMILIES = [
  "default",
  "decorative",
  "roman",
  "script",
  "swiss",
  "modern",
  "symbol",
  "system",
] as const;
const STYLES = ["normal", "italic", "slant"] as const;
const WEIGHTS = ["normal", "bold", "light"] as const;

/** `"modern"` is the fixed-width font. The others are all the sans-serif one. */
export type FontFamily = (typeof FAMILIES)[number];
/** Upright or leaning. */
export type FontStyle = (typeof STYLES)[number];
/** `"light"` is drawn as `"normal"`. */
export type FontWeight = (typeof WEIGHTS)[number];

const FIXED_WIDTH_NAMES = /mono|courier|cousine|consol|menlo|monaco/i;

/**
 * A text that may be fixed-width, italic, bold or underlined. A `face` is only a hint: one such as
 * `"Courier"` picks the fixed-width font, and otherwise the family decides.
 *
 * @example
 * ```ts
 * const code = textFont("x = 1", 20, "black", false, "modern", "italic", "bold", true);
 * checkExpect(imageWidth(code), 60);
 * ```
 */
export function textFont(
  string: string,
  size: number,
  color: ImageColor,
  face: string | false | null | undefined,
  family: FontFamily,
  style: FontStyle,
  weight: FontWeight,
  underlined: boolean,
): Image {
  if (face && typeof (face as unknown) !== "string") {
    throw wrongArgument("textFont", "a font's name or false", "the face", face);
  }
  expectOneOf("textFont", "the family", family, FAMILIES);
  expectOneOf("textFont", "the style", style, STYLES);
  expectOneOf("textFont", "the weight", weight, WEIGHTS);
  if (typeof (underlined as unknown) !== "boolean") {
    throw wrongArgument("textFont", "true or false", "whether to underline", underlined);
  }
  const isFixedWidth = family === "modern" || FIXED_WIDTH_NAMES.test(face || "");
  const [normal, bold] = isFixedWidth ? [MONO, MONO_BOLD] : [SANS, SANS_BOLD];
  const lettering = {
    face: weight === "bold" ? bold : normal,
    slanted: style !== "normal",
    underlined,
  };
  return written("textFont", string, size, color, lettering);
}
