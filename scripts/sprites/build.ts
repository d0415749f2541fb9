// Writes the platformer's PNG files: npx tsx --conditions big-bang-source scripts/sprites/build.ts
import { writeFile } from "node:fs/promises";
import { scale, toPng } from "big-bang-ts";
import { SPRITES } from "./drawings.ts";

/** Pixels in a file for each pixel of the scene. `loadSprite` in the platformer undoes it. */
const DENSITY = 3;

for (const [name, sprite] of Object.entries(SPRITES)) {
  const file = new URL(`../../examples/platformer/${name}.png`, import.meta.url);
  await writeFile(file, await toPng(scale(DENSITY, sprite)));
}
