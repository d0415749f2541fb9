import { initialWorld, sceneOf, toSvg } from "big-bang-ts";
import breakout from "../../examples/breakout/program.ts";
import { waitForPlayer } from "./demo.ts";
import { loadProgram } from "./programs.ts";
import { showProgram } from "./stage.ts";

/** An example that has no picture.png yet gets its first scene as a thumbnail. */
async function drawThumbnail(thumbnail: HTMLImageElement): Promise<void> {
  const program = await loadProgram(thumbnail.dataset.sceneOf);
  const svg = toSvg(sceneOf(program, initialWorld(program)));
  thumbnail.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

waitForPlayer(showProgram(breakout));
document
  .querySelectorAll<HTMLImageElement>("[data-scene-of]")
  .forEach((each) => void drawThumbnail(each));
