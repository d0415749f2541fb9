import { expectString, wrongArgument } from "../../messages/arguments.ts";
import { expectColor, type ImageColor } from "../color.ts";
import type { Text } from "../content.ts";
import { picture, type Image, type Picture } from "../image.ts";
import { layOut } from "./layout.ts";
import { SANS } from "./sans.generated.ts";

/** How a text's letters look, apart from size and colour. */
export type Lettering = Pick<Text, "face" | "slanted" | "underlined">;

/**
 * A text in the bundled sans-serif font, `size` pixels to the em.
 *
 * @example
 * ```ts
 * const greeting = text("Hello", 24, "navy");
 * checkExpect(imageWidth(greeting), 53);
 * ```
 */
export function text(string: string, size: number, color: ImageColor): Image {
  return written("text", string, size, color, { face: SANS, slanted: false, underlined: false });
}

/** Checks the arguments that `text` and `textFont` share, and makes the picture. */
export function written(
  caller: string,
  string: string,
  size: number,
  color: ImageColor,
  { face, slanted, underlined }: Lettering,
): Picture {
  if (typeof (string as unknown) === "number") {
    throw wrongArgument(
      caller,
      "a string",
      "the text",
      string,
      ". Write String(…) around a number.",
    );
  }
  expectString(caller, "the text", string);
  if (!Number.isFinite(size) || size <= 0) {
    throw wrongArgument(caller, "a positive number", "the size", size);
  }
  const ink = expectColor(caller, color);
  const { width, height, baseline } = layOut(string, size, face);
  const content: Text = { kind: "text", ink, text: string, size, face, slanted, underlined };
  return picture(content, width, height, baseline);
}
