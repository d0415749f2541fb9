import { BigBangError } from "../../messages/errors.ts";
import { overLimit } from "../../messages/sizes.ts";
import { element } from "./dom.ts";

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

/** The text of a chosen file, however an editor saved it. One that is too large is refused unread. */
export async function readText(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) throw new BigBangError(overLimit(file.size, mostBytes));
  const reader = new FileReader(); // unlike `file.text()`, it heeds a byte-order mark
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  if (reader.error !== null) throw reader.error;
  return (reader.result as string).replaceAll("\r\n", "\n");
}
