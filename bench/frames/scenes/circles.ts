import { circle, placeImage, square } from "big-bang-ts";
import Konva from "konva";
import type { Scene } from "../scene.ts";
import { moved, moveInPlace, scatter, SIDE, type Mover } from "./movers.ts";

const RADIUS = 6;
/** Names that mean the same to CSS and to Racket. */
const COLORS = ["red", "blue", "gold", "orange", "teal", "black", "magenta", "crimson"];
const colorOf = ({ turn }: Mover): string => COLORS[turn % COLORS.length] ?? "black";

/** Circles of eight colours, all of them moving, each built afresh on every frame. */
export function circles(count: number): Scene<readonly Mover[], Mover[]> {
  return {
    width: SIDE,
    height: SIDE,
    framesPerRound: Math.ceil(20_000 / count),
    program: {
      initial: scatter(count),
      onTick: (movers) => moved(movers, 0),
      toDraw: (movers) =>
        movers.reduce(
          (scene, m) => placeImage(circle(RADIUS, "solid", colorOf(m)), m.x, m.y, scene),
          square(SIDE, "solid", "white"),
        ),
    },
    start: () => scatter(count),
    advance: (movers) => moveInPlace(movers, 0),
    byHand: (context, movers) => () => {
      context.fillStyle = "white";
      context.fillRect(0, 0, SIDE, SIDE);
      for (const mover of movers) {
        context.fillStyle = colorOf(mover);
        context.beginPath();
        context.arc(mover.x, mover.y, RADIUS, 0, 2 * Math.PI);
        context.fill();
      }
    },
    withP5(sketch, movers) {
      const paints = movers.map((mover) => ({ mover, paint: sketch.color(colorOf(mover)) }));
      return () => {
        sketch.background(255);
        for (const { mover, paint } of paints) {
          sketch.fill(paint);
          sketch.circle(mover.x, mover.y, 2 * RADIUS);
        }
      };
    },
    withKonva(layer, movers) {
      layer.add(new Konva.Rect({ width: SIDE, height: SIDE, fill: "white" }));
      const nodes = movers.map((mover) => ({
        mover,
        node: new Konva.Circle({ radius: RADIUS, fill: colorOf(mover) }),
      }));
      for (const { node } of nodes) layer.add(node);
      return () => nodes.forEach(({ mover, node }) => node.position(mover));
    },
    inRacket: { drawing: "circles", art: { radius: RADIUS, colors: COLORS } },
  };
}
