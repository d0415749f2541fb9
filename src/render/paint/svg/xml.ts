/** Those that are `undefined` are left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A thousandth of a pixel is finer than anyone can see. */
const STEPS_PER_PIXEL = 1000;

/** An element. What goes `inside` must be markup already, or have been through `escapeXml`. */
export function element(name: string, attributes: Attributes, inside?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ""
      : ` ${key}="${typeof value === "number" ? numbers([value]) : escapeXml(value)}"`,
  );
  const start = `<${name}${written.join("")}`;
  return inside === undefined ? `${start}/>` : `${start}>${inside}</${name}>`;
}

/** Text that stays text. Characters that XML forbids outright are dropped. */
export function escapeXml(text: string): string {
  return text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;")
    .replaceAll("'", "&#39;");
}

export function numbers(values: readonly number[]): string {
  return values.map((value) => Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL).join(" ");
}
