import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file, however an editor saved it: with a byte-order mark, as UTF-16, or with CRLF. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll("\r\n", "\n");
}
