import { sceneOf, simulate, toSvg } from "big-bang-ts";
import breakout from "../../examples/breakout/program.ts";
import { eventsToPlayOn } from "../../src/together/play-on.ts";
import { isShared } from "../../src/world/players/program.ts";
import { waitForPlayer } from "./demo.ts";
import { forOne } from "./games.ts";
import { loadProgram } from "./programs.ts";
import { showProgram } from "./stage.ts";

/** An example that has no picture.png yet gets its first scene as a thumbnail. */
async function drawThumbnail(thumbnail: HTMLImageElement): Promise<void> {
  const program = await loadProgram(thumbnail.dataset.sceneOf);
  const svg = toSvg(
    isShared(program)
      ? sceneOf(program, simulate(program, eventsToPlayOn([], program.players)), 1)
      : sceneOf(program, simulate(program, [])),
  );
  thumbnail.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

waitForPlayer(showProgram(forOne(breakout)));
document
  .querySelectorAll<HTMLImageElement>("[data-scene-of]")
  .forEach((each) => void drawThumbnail(each));
