import { createContext, decode, read } from "#platform";
import { BigBangError } from "../../../messages/errors.ts";
import { wrongArgument } from "../../../messages/arguments.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { bitmapOf } from "../../bitmap.ts";
import type { Image } from "../../image.ts";
import { expectFewPixels } from "../../limits.ts";
import { claimedSize, DAMAGED } from "./file-header.ts";

/** A data URL can be megabytes long. */
const LONGEST_ADDRESS_SHOWN = 200;

/**
 * Loads a PNG, JPEG or GIF (its first frame) from a URL, a data URL or, in Node, a path. For a
 * file beside the program, write `await loadBitmap(new URL("./toad.png", import.meta.url))`.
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
  const failure = `loadBitmap: cannot load "${where.slice(0, LONGEST_ADDRESS_SHOWN)}"`;
  try {
    const file = await read(where);
    expectFewPixels(failure, ...claimedSize(file));
    const decoded = await decode(file).catch((cause: unknown) => {
      throw new Error(DAMAGED, { cause });
    });
    const { width, height } = decoded;
    expectFewPixels(failure, width, height);
    const context = createContext(width, height);
    context.drawImage(decoded, 0, 0);
    return bitmapOf(context.getImageData(0, 0, width, height));
  } catch (cause) {
    if (cause instanceof BigBangError) throw cause;
    throw new BigBangError(`${failure}: ${showThrown(cause)}`, { cause });
  }
}
