import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { Box } from "big-bang-ts";
import { MOST_STRAYS, strayPixels } from "../../scripts/oracle/stray-pixels.ts";
import type { Pixels } from "../../src/render/bitmap.ts";

/** Text is hinted and spaced differently by each, so only its amount of ink is compared. */
const INK_SLACK = 0.15;

/** Says how two PNG files, in base64, differ by more than antialiasing explains, if they do. */
export async function differenceBetween(
  one: string,
  other: string,
  lettering: Box | undefined,
): Promise<string | undefined> {
  const [a, b] = await Promise.all([open(one, lettering), open(other, lettering)]);
  if (a.width !== b.width || a.height !== b.height) return "its size differs";
  if (Math.abs(a.ink - b.ink) > INK_SLACK * a.ink) return "its text differs";
  const strays = strayPixels(a, b);
  return strays > MOST_STRAYS ? `${strays} pixels differ` : undefined;
}

/** A picture with its lettering painted out, and how much ink that had. */
async function open(png: string, lettering: Box | undefined): Promise<Pixels & { ink: number }> {
  const image = await loadImage(Buffer.from(png, "base64"));
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  let ink = 0;
  if (lettering !== undefined) {
    const box = [lettering.left, lettering.top, lettering.width, lettering.height] as const;
    const { data } = context.getImageData(...box);
    ink = data.reduce((sum, value, at) => sum + Math.abs(value - (data[at % 4] ?? 0)), 0);
    context.fillRect(...box);
  }
  return { width, height, ink, data: context.getImageData(0, 0, width, height).data };
}
