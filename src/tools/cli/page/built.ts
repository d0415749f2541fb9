// The start of the page that `big-bang build` writes.
import { playInPage, type PlayShared } from "../../project/in-page.ts";
import type { Exports } from "../../project/runner.ts";

/** `files` holds a data URL for each sprite and sound, by the address that the program gives. */
export function playBuilt(
  files: Map<string, string>,
  load: () => Promise<Exports>,
  playShared?: PlayShared,
): void {
  playInPage(
    load,
    (reader, address) => reader.read(files.get(String(address)) ?? address),
    playShared,
  );
}
