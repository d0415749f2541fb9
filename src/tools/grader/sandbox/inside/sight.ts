import { expectImage, type Image, type Picture } from "../../../../render/image.ts";
import { labeledBoxes } from "../../../../render/labels.ts";
import { expectFewParts } from "../../../../render/limits.ts";
import type { Change } from "../protocol.ts";

/** What the grader may know of a world. A label's boxes are a flat list, four numbers each. */
export interface Sight {
  readonly labels: Map<string, number[]>;
  readonly texts: string[];
  readonly isStopped: boolean;
}

/** A part that waits to be read: where its top left is, and how much it is stretched. */
interface Waiting {
  readonly part: Picture;
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly next: Waiting | undefined;
}

export const BLANK: Sight = { labels: new Map(), texts: [], isStopped: false };

/**
 * What `labeledBoxes` and `textsOf` would say. A mark reads tens of thousands of scenes, so this
 * reads both in one walk, and leaves only a scene with a turned label to the general one.
 */
export function sightOf(scene: Image, isStopped: boolean): Sight {
  const part = expectImage("sightOf", "the scene", scene);
  expectFewParts("toDraw", part.words);
  const sight: Sight = { labels: new Map(), texts: [], isStopped };
  let waiting: Waiting | undefined = { part, x: 0, y: 0, scaleX: 1, scaleY: 1, next: undefined };
  while (waiting !== undefined) waiting = readFirst(waiting, sight);
  if (![...sight.labels.values()].some((numbers) => numbers.includes(NaN))) return sight;
  sight.labels.clear();
  for (const { name, box } of labeledBoxes(scene)) {
    boxesOf(sight, name).push(box.left, box.top, box.width, box.height);
  }
  return sight;
}

/** Reads down to a part's first word, and gives back all that still waits. */
function readFirst(start: Waiting, sight: Sight): Waiting | undefined {
  let { part, x, y, scaleX, scaleY, next } = start;
  while (part.words > 0) {
    const { content } = part;
    if (content.kind === "overlay") {
      const { front, frontX, frontY, back, backX, backY } = content;
      const isFrontFirst = content.as === "neighbours";
      const later = isFrontFirst ? back : front;
      if (later.words > 0) {
        const laterX = x + scaleX * (isFrontFirst ? backX : frontX);
        const laterY = y + scaleY * (isFrontFirst ? backY : frontY);
        next = { part: later, x: laterX, y: laterY, scaleX, scaleY, next };
      }
      x += scaleX * (isFrontFirst ? frontX : backX);
      y += scaleY * (isFrontFirst ? frontY : backY);
      part = isFrontFirst ? front : back;
    } else if (content.kind === "label") {
      const width = scaleX * part.width;
      const height = scaleY * part.height;
      const boxes = boxesOf(sight, content.name);
      boxes.push(
        x + Math.min(0, width),
        y + Math.min(0, height),
        Math.abs(width),
        Math.abs(height),
      );
      part = content.inner;
    } else if (content.kind === "crop" || content.kind === "transform") {
      x += scaleX * content.x;
      y += scaleY * content.y;
      if (content.kind === "transform") {
        const { a, b, c, d } = content.matrix;
        scaleX *= b === 0 && c === 0 ? a : NaN; // which marks every label inside as turned
        scaleY *= d;
      }
      part = content.inner;
    } else {
      if (content.kind === "text") sight.texts.push(content.text);
      break;
    }
  }
  return next;
}

function boxesOf({ labels }: Sight, name: string): number[] {
  const known = labels.get(name);
  if (known !== undefined) return known;
  const numbers: number[] = [];
  labels.set(name, numbers);
  return numbers;
}

/** Most ticks move one ball among sixty bricks, so only what differs is sent. */
export function changeBetween(before: Sight, after: Sight): Change {
  const change: Change = { labels: [] };
  for (const [name, numbers] of after.labels) {
    if (!areSame(numbers, before.labels.get(name))) change.labels.push([name, numbers]);
  }
  for (const name of before.labels.keys()) {
    if (!after.labels.has(name)) change.labels.push([name, []]);
  }
  const hasNewText = after.texts.some((text, index) => text !== before.texts[index]);
  if (hasNewText || after.texts.length !== before.texts.length) change.texts = after.texts;
  if (after.isStopped) change.isStopped = true;
  return change;
}

function areSame(a: readonly number[], b: readonly number[] | undefined): boolean {
  if (a.length !== b?.length) return false;
  for (let index = 0; index < a.length; index += 1) if (a[index] !== b[index]) return false;
  return true;
}
