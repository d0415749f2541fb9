import { circle, emptyScene, label, placeImage, rectangle, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import { hitsIn } from "../../course/breakout/hidden/hits.ts";
import { runsIn } from "../../course/breakout/player/moves.ts";
import { submissionOf } from "./in-process.ts";

const BALL = label("ball", circle(6, "solid", "red"));
const BRICK = label("brick", rectangle(50, 20, "solid", "red"));

/** A ball falls on a seam, stands for ticks 11 and 12, and rises. The bricks break on these ticks. */
async function hitsWhenBrokenOn(breaks) {
  const toDraw = (tick) => {
    const y = 50 + 4 * Math.min(tick, 10, 22 - tick);
    return breaks.reduce(
      (scene, last, n) => (tick < last ? placeImage(BRICK, 175 + 50 * n, 108, scene) : scene),
      placeImage(BALL, 200, y, emptyScene(400, 400)),
    );
  };
  const program = { initial: 0, onTick: (tick) => tick + 1, toDraw };
  const frames = await (await submissionOf({ default: program }).start()).play([ticks(20)]);
  return hitsIn(runsIn(frames)).map(([, hit]) => hit);
}

test("two bricks are one double hit only if they break on the same tick", async () => {
  expect(await hitsWhenBrokenOn([11, 11])).toMatchObject([{ count: 2, face: "y" }]);
  expect(await hitsWhenBrokenOn([11, 12])).toEqual([]);
});
