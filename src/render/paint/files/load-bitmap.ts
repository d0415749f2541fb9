import { createContext, decode, decodeSvg, read } from "#platform";
import { BigBangError } from "../../../messages/errors.ts";
import { cannotLoad } from "../../../messages/addresses.ts";
import { wrongArgument } from "../../../messages/arguments.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { bitmapOf } from "../../bitmap.ts";
import type { Image } from "../../image.ts";
import { expectFewPixels, MOST_BITMAP_PIXELS } from "../../limits.ts";
import { expectWholeFile } from "./file-end.ts";
import { claimedSize, DAMAGED, typeOf } from "./file-header.ts";

/**
 * Loads a PNG, JPEG, GIF (its first frame), WebP, BMP or SVG from a URL, a data URL or, in Node, a
 * path. For a file beside the program, write `await loadBitmap(new URL("./toad.png", import.meta.url))`.
 * An SVG becomes pixels at the size that it states.
 *
 * @example
 * ```ts
 * const png =
 *   "iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQAAAABbAUdZAAAAFklEQVR42mNg+M/w" +
 *   "n4EIgkhlDFQ2DwDtvT/BgPK65wAAAABJRU5ErkJggg==";
 * const checks = await loadBitmap(`data:image/png;base64,${png}`);
 * checkExpect(imageWidth(checks), 32);
 * ```
 */
export async function loadBitmap(address: string | URL): Promise<Image> {
  if (typeof address !== "string" && !((address as unknown) instanceof URL)) {
    throw wrongArgument("loadBitmap", "a string or a URL", "the address", address);
  }
  const where = String(address);
  const failure = cannotLoad("loadBitmap", where);
  try {
    const file = await read(where);
    const [type, size] = [typeOf(file), claimedSize(file)];
    expectFewPixels(failure, ...size, MOST_BITMAP_PIXELS);
    const decoding = type === "svg" ? decodeSvg(svgOfSize(file, ...size)) : decode(file);
    const decoded = await decoding.catch((cause: unknown) => {
      throw new Error(DAMAGED, { cause });
    });
    expectWholeFile(file, type);
    const { width, height } = decoded;
    expectFewPixels(failure, width, height, MOST_BITMAP_PIXELS);
    const context = createContext(width, height);
    context.drawImage(decoded, 0, 0);
    return bitmapOf(context.getImageData(0, 0, width, height));
  } catch (cause) {
    if (cause instanceof BigBangError) throw cause;
    throw new BigBangError(`${failure}: ${showThrown(cause)}`, { cause });
  }
}

/** An SVG's text with its size in pixels, since decoders disagree about other units, and about none. */
function svgOfSize(file: Uint8Array, width: number, height: number): string {
  const text = new TextDecoder().decode(file).replace(/<!--.*?(-->|$)/gs, "");
  return text.trim().replace(/<svg(\s[^<>]*)>/, (_, attributes: string) => {
    const others = attributes.replace(/\s(width|height|xmlns)\s*=\s*("[^"]*"|'[^']*')/g, "");
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"${others}>`;
  });
}
