import * as v from "valibot";
import { BigBangError } from "../../messages/errors.ts";
import { showValue } from "../../messages/show-value.ts";
import { BYTES_PER_PIXEL } from "../bitmap.ts";
import type { Content } from "../content.ts";
import { picture, type Image, type Picture } from "../image.ts";
import { expectFewParts, expectFewPixels, MOST_BITMAP_PIXELS, MOST_PARTS } from "../limits.ts";
import { pictureSchema, type StoredPicture } from "./stored-schema.ts";
import { MONO_BOLD } from "../text/mono-bold.generated.ts";
import { MONO } from "../text/mono.generated.ts";
import { SANS_BOLD } from "../text/sans-bold.generated.ts";
import { SANS } from "../text/sans.generated.ts";

const SUBJECT = "A stored image";

/** The image that `storeImage` wrote. The data comes from outside, so all of it is checked. */
export function restoreImage(data: unknown): Image {
  const { format, version, pictures } = (data ?? {}) as Record<string, unknown>;
  if (format !== "big-bang-image")
    refuse(`its format is ${showValue(format)}, not "big-bang-image"`);
  if (version !== 1 && version !== 2)
    refuse(`its version is ${showValue(version)}, and this library reads versions 1 and 2`);
  if (!Array.isArray(pictures)) refuse("it has no list of pictures");
  if (pictures.length > 2 * MOST_PARTS) expectFewParts(SUBJECT, pictures.length);
  const schema = pictureSchema();
  const restored: Picture[] = [];
  for (const entry of pictures as readonly unknown[]) {
    const result = v.safeParse(schema, entry, { abortEarly: true });
    if (!result.success) {
      const [issue] = result.issues;
      refuse(
        `picture ${restored.length} has ${showValue(issue.input)} as its ${v.getDotPath(issue) ?? "data"}`,
      );
    }
    const { width, height, baseline, pinhole } = result.output;
    restored.push(
      picture(restoreContent(result.output, restored), width, height, baseline, pinhole),
    );
  }
  return restored.at(-1) ?? refuse("its list of pictures is empty");
}

function restoreContent(
  { content, width, height }: StoredPicture,
  earlier: readonly Picture[],
): Content {
  const part = (place: number): Picture =>
    earlier[place] ??
    refuse(`picture ${earlier.length} uses picture ${place}, which does not come before it`);
  switch (content.kind) {
    case "overlay":
      return { ...content, front: part(content.front), back: part(content.back) };
    case "crop":
    case "transform":
    case "label":
      return { ...content, inner: part(content.inner) };
    case "text": {
      const face = [SANS, SANS_BOLD, MONO, MONO_BOLD].find(({ name }) => name === content.face);
      return { ...content, face: face ?? refuse(`there is no font ${showValue(content.face)}`) };
    }
    case "bitmap":
      return { ...content, bytes: restoreBytes(content.bytes, width, height) };
    default:
      return content;
  }
}

function restoreBytes(base64: string, width: number, height: number): string {
  expectFewPixels(SUBJECT, width, height, MOST_BITMAP_PIXELS);
  const bytes = decodeBase64(base64);
  const isWhole = Number.isInteger(width) && Number.isInteger(height) && bytes !== "";
  if (isWhole && bytes.length === BYTES_PER_PIXEL * width * height) return bytes;
  return refuse(`a bitmap's bytes do not make ${width} × ${height} pixels`);
}

function decodeBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    return refuse("a bitmap's bytes are not base64");
  }
}

function refuse(reason: string): never {
  throw new BigBangError(`${SUBJECT} cannot be read: ${reason}`);
}
