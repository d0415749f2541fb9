import {
  circle,
  freeze,
  isoscelesTriangle,
  overlay,
  placeImage,
  rotate,
  square,
  toPng,
} from "big-bang-ts";
import Konva from "konva";
import type { Scene } from "../scene.ts";
import { moved, moveInPlace, scatter, SIDE, type Mover } from "./movers.ts";

const SIZE = 32;
const SPIN = 3;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** One bitmap, drawn many times, each moving and turning. */
export async function sprites(count: number): Promise<Scene<readonly Mover[], Mover[]>> {
  const arrow = isoscelesTriangle(22, 40, "solid", "gold");
  const sprite = freeze(overlay(arrow, circle(SIZE / 2, "solid", "teal")));
  const png = btoa(String.fromCharCode(...(await toPng(sprite))));
  const file = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await file.decode();
  const bitmap = await createImageBitmap(file);
  return {
    width: SIDE,
    height: SIDE,
    framesPerRound: Math.ceil(4000 / count),
    program: {
      initial: scatter(count),
      onTick: (movers) => moved(movers, SPIN),
      toDraw: (movers) =>
        movers.reduce(
          (scene, { x, y, turn }) => placeImage(rotate(turn, sprite), x, y, scene),
          square(SIDE, "solid", "white"),
        ),
    },
    start: () => scatter(count),
    advance: (movers) => moveInPlace(movers, SPIN),
    byHand: (context, movers) => () => {
      context.resetTransform();
      context.fillStyle = "white";
      context.fillRect(0, 0, SIDE, SIDE);
      for (const { x, y, turn } of movers) {
        const [cos, sin] = [
          Math.cos(turn * RADIANS_PER_DEGREE),
          Math.sin(turn * RADIANS_PER_DEGREE),
        ];
        context.setTransform(cos, -sin, sin, cos, x, y);
        context.drawImage(bitmap, -SIZE / 2, -SIZE / 2);
      }
    },
    async withP5(sketch, movers) {
      const image = await sketch.loadImage(file.src);
      return () => {
        sketch.background(255);
        for (const { x, y, turn } of movers) {
          sketch.translate(x, y);
          sketch.rotate(-turn * RADIANS_PER_DEGREE);
          sketch.image(image, -SIZE / 2, -SIZE / 2);
          sketch.resetMatrix();
        }
      };
    },
    withKonva(layer, movers) {
      layer.add(new Konva.Rect({ width: SIDE, height: SIDE, fill: "white" }));
      const nodes = movers.map((mover) => ({
        mover,
        node: new Konva.Image({ image: bitmap, offsetX: SIZE / 2, offsetY: SIZE / 2 }),
      }));
      for (const { node } of nodes) layer.add(node);
      return () => nodes.forEach(({ mover, node }) => node.position(mover).rotation(-mover.turn));
    },
    inRacket: { drawing: "sprites", art: png },
  };
}
