// Values as the stepper's dialog shows them.
import { showValue } from "../../../src/messages/show-value.ts";
import { isImage, type Image } from "../../../src/render/index.ts";
import { print, textOf, type Printed } from "../../../src/values/print.ts";
import type { Shape } from "../protocol.ts";

/** In one view. Past these, a value is "…" and a picture is words. */
const MOST_VALUES = 3000;
const MOST_PICTURES = 40;

const LONGEST_STRING = 2000;
const LONGEST_FUNCTION = 60;

/** In the name of a call, a longer argument is folded. */
const LONGEST_ARGUMENT = 24;

export interface Shapes {
  readonly whole: (value: unknown) => Shape;
  readonly brief: (value: unknown) => string;
}

export interface Depiction {
  readonly paint: (image: Image) => Shape;
  readonly sourceOf: (callee: object) => string | undefined;
}

/** For one view, in which a value that stands in several places is written out once. */
export function createShapes({ paint, sourceOf }: Depiction): Shapes {
  const known = new Map<unknown, Shape>();
  let pictures = 0;

  function instead(value: unknown): string | undefined {
    if (typeof value === "string" && value.length > LONGEST_STRING) {
      return JSON.stringify(`${value.slice(0, LONGEST_STRING)}…`);
    }
    if (typeof value !== "function") return undefined;
    const source = value.name === "" ? sourceOf(value)?.replace(/\s+/g, " ") : value.name;
    return source && source.length > LONGEST_FUNCTION
      ? `${source.slice(0, LONGEST_FUNCTION)}…`
      : source;
  }

  function printed(value: unknown, mostValues: number): Printed {
    try {
      return print(value, { mostValues, notation: "console", instead }).printed;
    } catch {
      return "…"; // a draft that has ended, or a getter that throws
    }
  }

  function remembered(key: unknown, make: () => Shape): Shape {
    const shape = known.get(key) ?? make();
    known.set(key, shape);
    return shape;
  }

  function shapeOf(part: Printed): Shape {
    if (typeof part === "string") return part;
    if ("items" in part) return { ...part, items: part.items.map((item) => item.map(shapeOf)) };
    if (!isImage(part)) return showValue(part);
    return remembered(part, () =>
      (pictures += 1) > MOST_PICTURES ? showValue(part) : paint(part),
    );
  }

  return {
    whole: (value) => remembered(value, () => shapeOf(printed(value, MOST_VALUES))),
    brief(value) {
      const part = printed(value, LONGEST_ARGUMENT);
      if (isImage(part)) return "an image";
      const text = textOf(part, Infinity);
      if (text.length <= LONGEST_ARGUMENT) return text;
      return typeof part === "string" || !("items" in part)
        ? `${text.slice(0, LONGEST_ARGUMENT)}…`
        : `${part.open.trim()}…${part.close.trim()}`;
    },
  };
}
