import { wrongArgument } from "../messages/arguments.ts";
import { didYouMean, nearestName } from "../messages/nearest-name.ts";
import { NAMED_COLORS } from "./color-names.ts";

/** A colour by its parts, each a whole number from 0 to 255. An alpha of 0 is transparent. */
export interface Color {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}

/** A colour's name as the editor completes it. Capitals and spaces may be added: `"Dark Orange"`. */
export type ColorName = keyof typeof NAMED_COLORS | "transparent";

/** A colour's name or a `color(…)`. Any string compiles, so that a plain list of names will do. */
export type ImageColor = ColorName | (string & Record<never, never>) | Color;

/** A colour ready to paint with. */
export interface Tint {
  /** `#rrggbb` */
  readonly rgb: string;
  readonly alpha: number;
}

export const OPAQUE = 255;

const TINTS: ReadonlyMap<string, Tint> = /* @__PURE__ */ tintsByName();

/** Recent colours as text. A string that has been met before is far quicker to compare and to paint with. */
const spelled = /* @__PURE__ */ new Map<number, string>();
const MOST_SPELLED = 4096;

/**
 * The colour with these amounts of red, green and blue, and this opacity, each from 0 to 255.
 *
 * @example
 * ```ts
 * const glass = square(40, "solid", color(0, 120, 255, 100));
 * checkExpect(color(0, 120, 255).alpha, 255);
 * ```
 */
export function color(red: number, green: number, blue: number, alpha: number = OPAQUE): Color {
  expectByte("the red part", red);
  expectByte("the green part", green);
  expectByte("the blue part", blue);
  expectByte("the alpha", alpha);
  return { red, green, blue, alpha };
}

/**
 * Is this value a colour, or the name of one?
 *
 * @example
 * ```ts
 * const swatch = square(30, "solid", "Dark Orange");
 * checkExpect(isColor("Dark Orange"), true);
 * checkExpect(isColor("bleu"), false);
 * ```
 */
export function isColor(value: unknown): boolean {
  return tintOf(value) !== undefined;
}

/** Reads an argument that has to be a colour. */
export function expectColor(caller: string, given: unknown, role = "the color"): Tint {
  const tint = tintOf(given);
  if (tint !== undefined) return tint;
  throw wrongArgument(caller, "a color name or a color(…)", role, given, adviceOn(given));
}

/** Is this a whole number from 0 to 255? */
export function isByte(value: unknown): value is number {
  return typeof value === "number" && (value & OPAQUE) === value;
}

function tintOf(value: unknown): Tint | undefined {
  if (typeof value === "string") return TINTS.get(value) ?? TINTS.get(plainName(value));
  const { red, green, blue, alpha } = (value ?? {}) as Partial<Color>;
  if (!(isByte(red) && isByte(green) && isByte(blue) && isByte(alpha))) return undefined;
  return { rgb: hexOf((red << 16) | (green << 8) | blue), alpha };
}

function hexOf(bits: number): string {
  const known = spelled.get(bits);
  if (known !== undefined) return known;
  const hex = `#${bits.toString(16).padStart(6, "0")}`;
  if (spelled.size >= MOST_SPELLED) spelled.clear();
  spelled.set(bits, hex);
  return hex;
}

function plainName(name: string): string {
  return name.toLowerCase().replaceAll(" ", "").replace("grey", "gray");
}

function adviceOn(given: unknown): string {
  if (typeof given !== "string") return "";
  if (/^(#|rgb|hsl)/.test(given)) return ". Write color(red, green, blue), each from 0 to 255.";
  return didYouMean(nearestName(plainName(given), TINTS.keys()));
}

function expectByte(role: string, given: number): void {
  if (!isByte(given)) throw wrongArgument("color", "a whole number from 0 to 255", role, given);
}

function tintsByName(): ReadonlyMap<string, Tint> {
  const named = Object.entries(NAMED_COLORS);
  const tints = new Map<string, Tint>(named.map(([name, rgb]) => [name, { rgb, alpha: OPAQUE }]));
  return tints.set("transparent", { rgb: NAMED_COLORS.white, alpha: 0 });
}
