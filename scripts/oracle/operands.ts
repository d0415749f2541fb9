// Random arguments that are not images.
import type { Random } from "../../src/index.ts";
import { NAMED_COLORS } from "../../src/render/color-names.ts";
import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "../../src/render/pen.ts";
import type { Call, Expression } from "./expression.ts";

export function oneIn(random: Random, odds: number): boolean {
  return random.int(1, odds) === 1;
}

export function times<T>(count: number, make: () => T): T[] {
  return Array.from({ length: count }, make);
}

/** Mostly whole, sometimes in quarters, and now and then zero. */
export function size(random: Random, most = 60): number {
  if (oneIn(random, 40)) return 0;
  return random.int(4, most) + (oneIn(random, 6) ? random.int(1, 3) / 4 : 0);
}

export function coordinate(random: Random): number {
  return size(random, 80) - 20;
}

export function angle(random: Random): number {
  return oneIn(random, 4) ? 45 * random.int(-8, 8) : random.int(-400, 400);
}

export function factor(random: Random): number {
  return oneIn(random, 30) ? 6 : random.choice([0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3]);
}

export function pull(random: Random): number {
  return random.choice([0, 0.25, 0.5, 0.75, 1, 1.5]);
}

export function color(random: Random): Expression {
  if (oneIn(random, 40)) return random.choice(["transparent", "Dark Orange", "light grey"]);
  if (!oneIn(random, 3)) return random.choice(Object.keys(NAMED_COLORS));
  return ["color", ...times(random.int(3, 4), () => random.int(0, 255))];
}

export function colorOrPen(random: Random): Expression {
  if (oneIn(random, 3)) return color(random);
  const style = oneIn(random, 2) ? "solid" : random.choice(PEN_STYLES);
  return [
    "pen",
    color(random),
    random.int(0, 8),
    style,
    random.choice(PEN_CAPS),
    random.choice(PEN_JOINS),
  ];
}

/** A mode and a colour. */
export function ink(random: Random): Expression[] {
  const mode = random.choice(["solid", "solid", "outline", "outline", random.int(0, 255)]);
  return [mode, mode === "outline" ? colorOrPen(random) : color(random)];
}

export function point(random: Random): number[] {
  return [coordinate(random), coordinate(random)];
}

export function corners(random: Random): Call {
  const isPulled = oneIn(random, 3);
  const bend = (): number[] => [pull(random), random.int(-90, 90)];
  const corner = (): Call =>
    isPulled && oneIn(random, 2)
      ? ["pulledPoint", ...bend(), ...point(random), ...bend()]
      : ["posn", ...point(random)];
  return ["list", ...times(random.int(3, 6), corner)];
}

export function curve(random: Random): number[] {
  return times(2, () => [...point(random), angle(random), pull(random)]).flat();
}

export function xPlace(random: Random): string {
  return oneIn(random, 30) ? "pinhole" : random.choice(["left", "right", "middle", "center"]);
}

export function yPlace(random: Random): string {
  return oneIn(random, 30)
    ? "pinhole"
    : random.choice(["top", "bottom", "middle", "center", "baseline"]);
}

/** The arguments of a bitmap that has four quarters of different colours. */
export function quarters(random: Random): Expression[] {
  const [width, height] = [random.int(1, 16), random.int(1, 16)];
  const colors = times(4, () => color(random));
  const pixels = Array.from({ length: width * height }, (_, pixel) => {
    const quarter =
      Number(pixel % width >= width / 2) + 2 * Number(pixel >= width * Math.ceil(height / 2));
    return colors[quarter] ?? "white";
  });
  return [["list", ...pixels], width, height];
}
