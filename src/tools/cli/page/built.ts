// The start of the page that `big-bang build` writes.
import { loadBitmap } from "../../../render/index.ts";
import { playInPage } from "../../project/in-page.ts";
import type { Exports } from "../../project/runner.ts";

/** `sprites` holds a data URL for each address that the program asks `loadBitmap` for. */
export function playBuilt(sprites: Map<string, string>, load: () => Promise<Exports>): void {
  playInPage(load, (address) => loadBitmap(sprites.get(String(address)) ?? address));
}
