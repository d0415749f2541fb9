import {
  beside,
  label,
  overlay,
  placeImage,
  rectangle,
  type Image,
} from "../../../../render/index.ts";
import { readScene } from "../../../../render/labels.ts";
import type { SceneChange } from "../protocol.ts";

/** What the grader may know of a world. A label's boxes are a flat list, four numbers each. */
export interface SceneSummary {
  readonly labels: Map<string, number[]>;
  readonly texts: string[];
  readonly isStopped: boolean;
  /** The labels of the scene that a last scene stands in for. */
  readonly covered?: Map<string, number[]> | undefined;
}

export const BLANK: SceneSummary = { labels: new Map(), texts: [], isStopped: false };

/** The labels and texts of a scene, in the form in which they leave the sandbox. */
export function summaryOf(scene: Image, isStopped: boolean): SceneSummary {
  const labels = new Map<string, number[]>();
  const texts: string[] = [];
  let lastName: string | undefined; // bricks come sixty in a row, and need only one look-up
  let numbers: number[] = [];
  readScene("toDraw", scene, {
    onLabel(name, { left, top, width, height }) {
      if (name !== lastName) labels.set((lastName = name), (numbers = labels.get(name) ?? []));
      numbers.push(left, top, width, height);
    },
    onText: (text) => texts.push(text),
  });
  return { labels, texts, isStopped };
}

/**
 * Node lays a record out anew when a field that held whole numbers first gets a fraction. If that
 * happens late, as in a last scene, the code that reads scenes can stay several times slower for good.
 */
export function prepareForFractions(): void {
  const part = label("part", rectangle(0.5, 0.5, "solid", "black"));
  summaryOf(overlay(part, placeImage(part, 0.1, 0.1, beside(part, part))), false);
}

/** Most ticks move one ball among sixty bricks, so only what differs is sent. */
export function changeBetween(before: SceneSummary, after: SceneSummary): SceneChange {
  const change: SceneChange = { labels: [] };
  for (const [name, numbers] of after.labels) {
    if (!areSame(numbers, before.labels.get(name))) change.labels.push([name, numbers]);
  }
  for (const name of before.labels.keys()) {
    if (!after.labels.has(name)) change.labels.push([name, []]);
  }
  const hasNewText = after.texts.some((text, index) => text !== before.texts[index]);
  if (hasNewText || after.texts.length !== before.texts.length) change.texts = after.texts;
  if (after.isStopped) change.isStopped = true;
  if (after.covered !== undefined) change.covered = [...after.covered];
  return change;
}

function areSame(a: readonly number[], b: readonly number[] | undefined): boolean {
  if (a.length !== b?.length) return false;
  for (let index = 0; index < a.length; index += 1) if (a[index] !== b[index]) return false;
  return true;
}
