import { classNameOf, showValue } from "../../src/messages/show-value.ts";
import { expectImage, isImage, type Image } from "../../src/render/image.ts";
import { textsOf } from "../../src/render/index.ts";
import { createPainter } from "../../src/render/paint/repaint/canvas.ts";

import { isContainer } from "../../src/values/parts.ts";
import type { Shown, Snapshot } from "./protocol.ts";

const MOST_PICTURES = 30;
const DEEPEST = 40;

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
  const shown: (string | Snapshot)[] = [];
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

  function each<T>(open: string, items: Iterable<T>, close: string, put: (item: T) => void): void {
    let separator = "";
    write(open);
    for (const item of items) {
      if (isFull()) return;
      write(separator);
      separator = ", ";
      put(item);
    }
    write(close);
  }

  function visit(value: unknown, around: readonly object[]): void {
    if (isImage(value) && (pictures += 1) <= MOST_PICTURES) shown.push(snapshotOf(value));
    else if (typeof value === "string") write(JSON.stringify(value.slice(0, mostCharacters)));
    else if (value instanceof Error || value instanceof RegExp) write(String(value));
    else if (!isContainer(value) || value instanceof Promise || value instanceof Date) {
      write(showValue(value));
    } else if (around.includes(value) || around.length > DEEPEST) write("…");
    else visitParts(value, (part) => visit(part, [...around, value]));
  }

  function visitParts(value: object, put: (part: unknown) => void): void {
    const entries =
      (joint: string, putKey: (key: never) => void) => (entry: readonly unknown[]) => {
        putKey(entry[0] as never);
        write(joint);
        put(entry[1]);
      };
    const name = classNameOf(value);
    if (Array.isArray(value)) each("[", value, "]", put);
    else if (value instanceof Map) each("Map {", value, "}", entries(" => ", put));
    else if (Symbol.iterator in value && "length" in value)
      each(`${name ?? ""} [`, value as Iterable<unknown>, "]", put);
    else if (value instanceof Set) each("Set {", value, "}", put);
    else if (Object.keys(value).length === 0) write(showValue(value));
    else each(`${name ?? ""} { `.trimStart(), Object.entries(value), " }", entries(": ", write));
  }

  values.forEach((value, index) => {
    if (index > 0) write(" ");
    if (typeof value === "string" && !quotesStrings) write(value);
    else visit(value, []);
  });
  return isFull() ? [...shown, " …"] : shown;
}

function snapshotOf(image: Image): Snapshot | string {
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
