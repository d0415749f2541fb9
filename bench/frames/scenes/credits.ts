import { color, placeImageAlign, rectangle, text } from "big-bang-ts";
import Konva from "konva";
import type { Draw, Scene } from "../scene.ts";
import type { Font, Pencil } from "./breakout-art.ts";
import { canvasPencil, konvaPencil, loadFonts, p5Pencil } from "./pencils.ts";

const [WIDTH, HEIGHT] = [800, 600];
const [LINES, SPACING, MARGIN] = [30, 20, 40];
const FONT: Font = { size: 16, weight: "normal" };
/** Pixels a frame. It is no simple fraction, so a line stands at every place within a pixel. */
const SPEED = 0.7;

interface Roll {
  scrolled: number;
}

const wordsOf = (line: number): string =>
  `Line ${line + 1}: the quick brown fox jumps over the lazy dog, ${37 * line} times`;

/** A line that leaves at the top comes back at the bottom. */
const baselineOf = (line: number, scrolled: number): number =>
  HEIGHT + 10 - ((scrolled + (LINES - line) * SPACING) % HEIGHT);

/** Lines of text that roll upwards, each built afresh on every frame. */
export async function credits(): Promise<Scene<number, Roll>> {
  await loadFonts();
  const lines = Array.from({ length: LINES }, (_, line) => line);
  const drawWith =
    (pencil: Pencil, roll: Roll): Draw =>
    () => {
      pencil.box("#ffffff", 0, 0, WIDTH, HEIGHT);
      for (const line of lines)
        pencil.write("#000000", MARGIN, baselineOf(line, roll.scrolled), wordsOf(line), FONT);
    };
  return {
    width: WIDTH,
    height: HEIGHT,
    framesPerRound: 20,
    lettering: { left: 0, top: 0, width: WIDTH, height: HEIGHT },
    program: {
      initial: 0,
      onTick: (scrolled) => scrolled + SPEED,
      toDraw: (scrolled) =>
        lines.reduce(
          (scene, line) => {
            const words = text(wordsOf(line), FONT.size, color(0, 0, 0));
            const y = baselineOf(line, scrolled);
            return placeImageAlign(words, MARGIN, y, "left", "baseline", scene);
          },
          rectangle(WIDTH, HEIGHT, "solid", "white"),
        ),
    },
    start: () => ({ scrolled: 0 }),
    advance: (roll) => void (roll.scrolled += SPEED),
    byHand: (context, roll) => drawWith(canvasPencil(context), roll),
    withP5: (sketch, roll) => drawWith(p5Pencil(sketch), roll),
    withKonva(layer, roll) {
      drawWith(
        konvaPencil((node) => void layer.add(node)),
        roll,
      )();
      const nodes = layer.getChildren((node) => node instanceof Konva.Text);
      const drop = (nodes[0]?.y() ?? 0) - baselineOf(0, 0);
      return () => nodes.forEach((node, line) => node.y(baselineOf(line, roll.scrolled) + drop));
    },
  };
}
