import type Konva from "konva";
import { keyDown, keyUp } from "../../../examples/breakout/keys.ts";
import { tick } from "../../../examples/breakout/tick.ts";
import { HEIGHT, WIDTH, type World } from "../../../examples/breakout/world.ts";
import { BREAKOUT, inputOfGame } from "../../breakout-play.ts";
import type { Draw, Scene } from "../scene.ts";
import { drawBreakout, type Pencil } from "./breakout-art.ts";
import { canvasPencil, konvaPencil, loadFonts, p5Pencil } from "./pencils.ts";

interface Game {
  world: World;
}

/** examples/breakout as it stands, with a player who keeps the paddle under the ball. */
export async function breakout(): Promise<Scene<World, Game>> {
  await loadFonts();
  const input = inputOfGame();
  const inputAt = (frame: number): (typeof input)[number] => input[frame] ?? [];
  const drawWith =
    (pencil: Pencil, game: Game): Draw =>
    () =>
      drawBreakout(pencil, game.world);
  return {
    width: WIDTH,
    height: HEIGHT,
    framesPerRound: 100,
    lettering: { left: 0, top: 0, width: 400, height: 44 },
    program: BREAKOUT,
    inputAt,
    start: () => ({ world: structuredClone(BREAKOUT.initial) }),
    advance(game, frame) {
      for (const event of inputAt(frame)) {
        if (event.kind === "key") game.world = keyDown(game.world, event.key);
        if (event.kind === "release") game.world = keyUp(game.world, event.key);
      }
      game.world = tick(game.world);
    },
    byHand: (context, game) => drawWith(canvasPencil(context), game),
    withP5: (sketch, game) => drawWith(p5Pencil(sketch), game),
    withKonva,
    inRacket: { drawing: "breakout" },
  };
}

/** Moves the nodes that it has, and makes new ones only when a brick is hit. */
function withKonva(layer: Konva.Layer, game: Game): Draw {
  let nodes: Konva.Shape[] = [];
  let bricks: World["bricks"] | undefined;
  let next = 0;
  const move = (_: string, x: number, y: number): unknown => nodes[next++]?.position({ x, y });
  const mover: Pencil = { box: move, disc: move, polygon: move, write: () => (next += 1) };
  return () => {
    next = 0;
    if (game.world.bricks === bricks) {
      drawBreakout(mover, game.world);
    } else {
      [nodes, bricks] = [[], game.world.bricks];
      drawBreakout(
        konvaPencil((node) => nodes.push(node)),
        game.world,
      );
      layer.destroyChildren().add(...nodes);
    }
  };
}
