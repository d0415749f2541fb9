import { BigBangError } from "../../messages/errors.ts";
import { decodeText } from "../decode-text.ts";
import { element } from "./dom.ts";

const MEGABYTE = 1_000_000;

/** How long the browser has to start a download before its data is let go, in milliseconds. */
const DOWNLOAD_GRACE = 60_000;

/** Hands the player a file. */
export function download(fileName: string, content: string | Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE);
}

/** A program's name as the start of a file's: "Level editor" becomes "level-editor". */
export function fileStem(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "world"
  );
}

/** The text of a file that the player chose. One that is too large is refused unread. */
export async function readText(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) {
    const size = Math.ceil(file.size / MEGABYTE);
    throw new BigBangError(
      `it is too large: ${size} MB, and the limit is ${mostBytes / MEGABYTE} MB`,
    );
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
