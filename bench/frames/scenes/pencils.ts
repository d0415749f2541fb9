// Each peer's own way to draw simple shapes.
import plainFont from "@fontsource/arimo/files/arimo-latin-400-normal.woff2?url";
import boldFont from "@fontsource/arimo/files/arimo-latin-700-normal.woff2?url";
import Konva from "konva";
import type p5 from "p5";
import type { Font, Pencil } from "./breakout-art.ts";

export const FAMILY = "Arimo";

const cssFont = ({ weight, size }: Font): string => `${weight} ${size}px ${FAMILY}`;

/** Gives the peers the font from which the library's own letters were made. */
export async function loadFonts(): Promise<void> {
  document.fonts.add(await new FontFace(FAMILY, `url(${plainFont})`).load());
  document.fonts.add(await new FontFace(FAMILY, `url(${boldFont})`, { weight: "bold" }).load());
}

export function canvasPencil(context: CanvasRenderingContext2D): Pencil {
  let current = "";
  function begin(color: string): void {
    if (color !== current) context.fillStyle = current = color;
  }
  return {
    box(color, left, top, width, height) {
      begin(color);
      context.fillRect(left, top, width, height);
    },
    disc(color, x, y, radius) {
      begin(color);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    polygon(color, left, top, corners) {
      begin(color);
      context.beginPath();
      eachCorner(corners, (x, y) => context.lineTo(left + x, top + y));
      context.fill();
    },
    write(color, left, baseline, words, font) {
      begin(color);
      context.font = cssFont(font);
      context.fillText(words, left, baseline);
    },
  };
}

export function p5Pencil(sketch: p5): Pencil {
  const paints = new Map<string, p5.Color>();
  let current = "";
  function begin(color: string): void {
    if (color === current) return;
    const paint = paints.get(color) ?? sketch.color(color);
    paints.set((current = color), paint);
    sketch.fill(paint);
  }
  sketch.textFont(FAMILY);
  return {
    box(color, left, top, width, height) {
      begin(color);
      sketch.rect(left, top, width, height);
    },
    disc(color, x, y, radius) {
      begin(color);
      sketch.circle(x, y, 2 * radius);
    },
    polygon(color, left, top, corners) {
      begin(color);
      sketch.beginShape();
      eachCorner(corners, (x, y) => sketch.vertex(left + x, top + y));
      sketch.endShape(sketch.CLOSE);
    },
    write(color, left, baseline, words, { size, weight }) {
      begin(color);
      sketch.textSize(size);
      sketch.textStyle(weight);
      sketch.text(words, left, baseline);
    },
  };
}

/** Makes a node for each shape. Konva keeps its nodes, so this is called only when some come or go. */
export function konvaPencil(add: (node: Konva.Shape) => void): Pencil {
  return {
    box: (fill, x, y, width, height) => add(new Konva.Rect({ fill, x, y, width, height })),
    disc: (fill, x, y, radius) => add(new Konva.Circle({ fill, x, y, radius })),
    polygon: (fill, x, y, corners) =>
      add(new Konva.Line({ fill, x, y, points: [...corners], closed: true })),
    write(fill, x, baseline, text, { size, weight }) {
      const font = { fontSize: size, fontStyle: weight, fontFamily: FAMILY };
      add(new Konva.Text({ fill, x, y: baseline - 0.85 * size, text, ...font }));
    },
  };
}

function eachCorner(corners: readonly number[], visit: (x: number, y: number) => unknown): void {
  for (let at = 0; at < corners.length; at += 2) visit(corners[at] ?? 0, corners[at + 1] ?? 0);
}
