import { escapeMarkup } from "../../../messages/escape.ts";

/** Those that are `undefined` are left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A thousandth of a pixel is finer than anyone can see. */
const STEPS_PER_PIXEL = 1000;

/** An element. What goes `inside` must be markup already, or have been through `escapeMarkup`. */
export function element(name: string, attributes: Attributes, inside?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ""
      : ` ${key}="${typeof value === "number" ? numbers([value]) : escapeMarkup(value)}"`,
  );
  const start = `<${name}${written.join("")}`;
  return inside === undefined ? `${start}/>` : `${start}>${inside}</${name}>`;
}

export function numbers(values: readonly number[]): string {
  return values.map((value) => Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL).join(" ");
}
