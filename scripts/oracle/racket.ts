import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Expression } from "./expression.ts";
import names from "./names.json" with { type: "json" };

/** What Racket drew. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Base64, of the image on white with a margin. */
  readonly png: string;
  /** The width, height and baseline before rounding, in thousandths of a pixel. */
  readonly thousandths?: readonly number[];
  /** x and y, or empty. */
  readonly pinhole?: readonly number[];
}

export type Answer = Drawing | { readonly refusal: string };

const RACKET_NAMES = new Map(Object.entries(names).map(([racket, ours]) => [ours, racket]));

/** Racket's answer to each expression, in order. */
export function askRacket(expressions: readonly Expression[]): readonly Answer[] {
  const output = execFileSync("racket", [fileURLToPath(new URL("draw.rkt", import.meta.url))], {
    input: expressions.map(inRacket).join("\n"),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Answer);
}

/** An expression as a student would write it in Racket, where decimals are exact. */
export function inRacket(expression: Expression): string {
  switch (typeof expression) {
    case "boolean":
      return expression ? "#t" : "#f";
    case "number":
      return Number.isInteger(expression) ? String(expression) : `#e${expression}`;
    case "string":
      return JSON.stringify(expression);
    default: {
      const [name, ...operands] = expression;
      const call = [RACKET_NAMES.get(name) ?? name, ...operands.map(inRacket)].join(" ");
      return name === "emptyImage" ? call : `(${call})`;
    }
  }
}
