import { createHash } from "node:crypto";
import { BigBangError } from "../../messages/errors.ts";
import { MEGABYTE } from "../../messages/sizes.ts";
import { RELAY_META } from "../../together/relayed/address.ts";
import { readTextFile } from "../node/files.ts";

/** A built game holds its pictures and sounds. */
const MOST_PAGE_BYTES = 50 * MEGABYTE;

/** As much as there is of the tags that come before the contents of a page's head. */
const OPENING = /^\s*(<!doctype[^>]*>\s*)?(<html\b[^>]*>\s*)?(<head\b[^>]*>)?/i;

/** The page in a file. Throws if there is none. */
export function readPage(path: string): string {
  const html = readTextFile(path, MOST_PAGE_BYTES);
  if (html.trimStart().startsWith("<")) return html;
  throw new BigBangError(`${path}: it is not a web page. Make one with big-bang build.`);
}

/** A page with the mark by which its game knows to play through the relay that served it. */
export function markPage(html: string): string {
  const hash = createHash("sha256").update(html).digest("hex");
  return html.replace(OPENING, `$&<meta name="${RELAY_META}" content="${hash}">`);
}
