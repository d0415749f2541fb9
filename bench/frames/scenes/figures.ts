// Scenes made of small figures, each of which is six shapes.
import {
  circle,
  color,
  placeImage,
  placeImageAlign,
  polygon,
  posn,
  rectangle,
  rotate,
  underlayXY,
  emptyImage,
  type Image,
} from "big-bang-ts";
import Konva from "konva";
import type { Scene } from "../scene.ts";
import type { Pencil } from "./breakout-art.ts";
import { moved, moveInPlace, scatter, SIDE, type Mover } from "./movers.ts";
import { canvasPencil, konvaPencil, p5Pencil } from "./pencils.ts";

const SIZE = 32;
const GROUNDS = ["#5aa84f", "#c9b26b", "#4f86c6", "#8d8d99"];
const RADIANS_PER_DEGREE = Math.PI / 180;

const [COLUMNS, ROWS] = [25, 19];
/** Pixels a frame. */
const SCROLL = 1.3;

/** A figure of one of four kinds, with its top left at (x, y). */
function drawFigure(pencil: Pencil, kind: number, x: number, y: number): void {
  pencil.box(GROUNDS[kind] ?? "", x, y, SIZE, SIZE);
  pencil.disc("#24542b", x + 16, y + 15, 11);
  pencil.polygon("#7a4a21", x + 10, y + 18, [6, 0, 12, 12, 0, 12]);
  pencil.disc("#ffffff", x + 11, y + 12, 4);
  pencil.disc("#ffffff", x + 21, y + 12, 4);
  pencil.disc("#d43d2a", x + 13 + 2 * kind, y + 6, 3);
}

/** The same figure as an image. */
function figureOf(kind: number): Image {
  let figure = emptyImage;
  const add = (shape: Image, left: number, top: number): void =>
    void (figure = underlayXY(figure, left, top, shape));
  const paint = (hex: string): ReturnType<typeof color> => {
    const rgb = parseInt(hex.slice(1), 16);
    return color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  };
  const pencil: Pencil = {
    box: (hex, _left, _top, width, height) =>
      void (figure = rectangle(width, height, "solid", paint(hex))),
    disc: (hex, x, y, radius) => add(circle(radius, "solid", paint(hex)), x - radius, y - radius),
    polygon(hex, left, top, corners) {
      const points = [0, 2, 4].map((at) => posn(corners[at] ?? 0, corners[at + 1] ?? 0));
      add(polygon(points, "solid", paint(hex)), left, top);
    },
    write: () => undefined,
  };
  drawFigure(pencil, kind, 0, 0);
  return figure;
}

const FIGURES = GROUNDS.map((_, kind) => figureOf(kind));
const keptFigure = (kind: number): Image => FIGURES[kind] ?? emptyImage;

/** The same figure as a node, which stands by its middle. */
function nodeOf(kind: number): Konva.Group {
  const group = new Konva.Group();
  drawFigure(
    konvaPencil((node) => void group.add(node)),
    kind,
    -SIZE / 2,
    -SIZE / 2,
  );
  return group;
}

/** A map that scrolls sideways by a fraction of a pixel, and wraps round. */
export function tileMap(): Scene<number, { scrolled: number }> {
  const [width, height] = [(COLUMNS - 1) * SIZE, ROWS * SIZE];
  const tiles = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
    kind: ((index * index) % 7) % GROUNDS.length,
    leftAt: (scrolled: number) =>
      width - ((scrolled + (index % COLUMNS) * SIZE) % (COLUMNS * SIZE)),
    top: Math.floor(index / COLUMNS) * SIZE,
  }));
  const drawWith = (pencil: Pencil, map: { scrolled: number }) => (): void => {
    pencil.box("#ffffff", 0, 0, width, height);
    for (const { kind, leftAt, top } of tiles) drawFigure(pencil, kind, leftAt(map.scrolled), top);
  };
  return {
    width,
    height,
    framesPerRound: 4,
    program: {
      initial: 0,
      onTick: (scrolled) => scrolled + SCROLL,
      toDraw: (scrolled) =>
        tiles.reduce(
          (scene, { kind, leftAt, top }) =>
            placeImageAlign(keptFigure(kind), leftAt(scrolled), top, "left", "top", scene),
          rectangle(width, height, "solid", "white"),
        ),
    },
    start: () => ({ scrolled: 0 }),
    advance: (map) => void (map.scrolled += SCROLL),
    byHand: (context, map) => drawWith(canvasPencil(context), map),
    withP5: (sketch, map) => drawWith(p5Pencil(sketch), map),
    withKonva(layer, map) {
      layer.add(new Konva.Rect({ width, height, fill: "white" }));
      const nodes = tiles.map((tile) => ({ ...tile, node: nodeOf(tile.kind) }));
      for (const { node, top } of nodes) layer.add(node.y(top + SIZE / 2));
      return () => nodes.forEach(({ node, leftAt }) => node.x(leftAt(map.scrolled) + SIZE / 2));
    },
  };
}

/**
 * Figures that move about at fractional places. Their images are kept as constants; or rebuilt for
 * each on every frame; or turning, each at its own angle, so that no two look alike.
 */
export function crowd(how: "kept" | "rebuilt" | "turning"): Scene<readonly Mover[], Mover[]> {
  const spin = how === "turning" ? 3 : 0;
  const kindAt = (index: number): number => index % GROUNDS.length;
  const imageOf = (kind: number, degrees: number): Image => {
    if (how === "rebuilt") return figureOf(kind);
    return spin ? rotate(degrees, keptFigure(kind)) : keptFigure(kind);
  };
  type Turn = (x: number, y: number, radians: number, draw: () => void) => void;
  const drawWith = (pencil: Pencil, movers: readonly Mover[], turned: Turn) => (): void => {
    pencil.box("#ffffff", 0, 0, SIDE, SIDE);
    movers.forEach(({ x, y, turn }, index) => {
      if (spin === 0) drawFigure(pencil, kindAt(index), x - SIZE / 2, y - SIZE / 2);
      else
        turned(x, y, -turn * RADIANS_PER_DEGREE, () =>
          drawFigure(pencil, kindAt(index), -SIZE / 2, -SIZE / 2),
        );
    });
  };
  return {
    width: SIDE,
    height: SIDE,
    framesPerRound: 4,
    program: {
      initial: scatter(400),
      onTick: (movers) => moved(movers, spin),
      toDraw: (movers) =>
        movers.reduce(
          (scene, { x, y, turn }, index) => placeImage(imageOf(kindAt(index), turn), x, y, scene),
          rectangle(SIDE, SIDE, "solid", "white"),
        ),
    },
    start: () => scatter(400),
    advance: (movers) => moveInPlace(movers, spin),
    byHand: (context, movers) =>
      drawWith(canvasPencil(context), movers, (x, y, radians, draw) => {
        const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
        context.setTransform(cos, sin, -sin, cos, x, y);
        draw();
        context.resetTransform();
      }),
    withP5: (sketch, movers) =>
      drawWith(p5Pencil(sketch), movers, (x, y, radians, draw) => {
        sketch.translate(x, y);
        sketch.rotate(radians);
        draw();
        sketch.resetMatrix();
      }),
    withKonva(layer, movers) {
      layer.add(new Konva.Rect({ width: SIDE, height: SIDE, fill: "white" }));
      const nodes = movers.map((mover, index) => ({ mover, node: nodeOf(kindAt(index)) }));
      for (const { node } of nodes) layer.add(node);
      return () =>
        nodes.forEach(({ mover, node }) => node.position(mover).rotation(spin && -mover.turn));
    },
  };
}
