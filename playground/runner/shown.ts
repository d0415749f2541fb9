import { showValue } from "../../src/messages/show-value.ts";
import { expectImage, type Image } from "../../src/render/image.ts";
import { textsOf } from "../../src/render/index.ts";
import { createPainter } from "../../src/render/paint/repaint/canvas.ts";
import { storeSound } from "../../src/sound/make.ts";
import { isSound, type Audio } from "../../src/sound/sound.ts";
import { print, type Printed } from "../../src/values/print.ts";
import type { Playable, Shown, Snapshot } from "./protocol.ts";

/** Sounds count too. */
const MOST_PICTURES = 30;

/** A larger image is shown smaller. */
const LONGEST_SIDE = 800;

/** Pixels to a unit, so that a small picture is sharp on any screen. */
const SHARPNESS = 2;

/** Writes values out in full, unlike an error message, though not without end. */
export function show(
  values: readonly unknown[],
  mostCharacters: number,
  quotesStrings = true,
): Shown {
  const shown: Shown[number][] = [];
  let [characters, pictures] = [0, 0];
  const isFull = (): boolean => characters >= mostCharacters;

  function write(text: string): void {
    if (isFull()) return;
    const fitting = text.slice(0, mostCharacters - characters);
    characters += text.length;
    const last = shown.at(-1);
    if (typeof last === "string") shown[shown.length - 1] = last + fitting;
    else shown.push(fitting);
  }

  function put(printed: Printed): void {
    if (isFull()) return;
    if (typeof printed === "string") write(printed);
    else if ("items" in printed) {
      write(printed.open);
      printed.items.forEach((item, index) => (index > 0 ? [", ", ...item] : item).forEach(put));
      write(printed.close);
    } else if ((pictures += 1) > MOST_PICTURES) write(showValue(printed));
    else shown.push(isSound(printed) ? playableOf(printed) : snapshotOf(printed as Image));
  }

  /** Many long strings would take long to quote, only to be left out. */
  let room = mostCharacters;
  function instead(value: unknown, ancestors: readonly object[]): string | undefined {
    if (typeof value !== "string") return ancestors.includes(value as object) ? "…" : undefined;
    const fitting = value.slice(0, room);
    room -= fitting.length;
    return JSON.stringify(fitting);
  }

  values.forEach((value, index) => {
    if (index > 0) write(" ");
    if (typeof value === "string" && !quotesStrings) write(value);
    else if (!isFull())
      put(print(value, { mostValues: mostCharacters, notation: "console", instead }).printed);
  });
  return isFull() ? [...shown, " …"] : shown;
}

function playableOf(sound: Audio): Playable | string {
  const description = showValue(sound);
  return sound.notes.length === 0 ? description : { sound: storeSound(sound), description };
}

export function snapshotOf(image: Image): Snapshot | string {
  const size = expectImage("drawing", "the image", image);
  if (size.width === 0 || size.height === 0) return showValue(image);
  const longest = Math.max(size.width, size.height);
  const zoom = Math.min(1, LONGEST_SIDE / longest);
  const ratio = Math.min(SHARPNESS, LONGEST_SIDE / longest);
  const [across, down] = [Math.ceil(size.width * ratio), Math.ceil(size.height * ratio)];
  const canvas = new OffscreenCanvas(across, down);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as unknown;
  createPainter(context as CanvasRenderingContext2D).paint(image, ratio);
  return {
    pixels: canvas.transferToImageBitmap(),
    width: (across / ratio) * zoom,
    height: (down / ratio) * zoom,
    description: [showValue(image), ...textsOf(image)].join(", ").slice(0, 200),
  };
}
