import { emptyScene, placeImage, text, type Image } from "big-bang-ts";

/** An image, and where its centre goes. */
export type Placed = readonly [Image, number, number];

export const scene = (width: number, height: number, parts: readonly Placed[]): Image =>
  parts.reduce((under, [image, x, y]) => placeImage(image, x, y, under), emptyScene(width, height));

export const label = (words: string): Image => text(words, 16, "black");

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const replaceAt = <T>(list: readonly T[], index: number, item: T): T[] =>
  list.map((old, i) => (i === index ? item : old));
