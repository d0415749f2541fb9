import { element, type Attributes } from "./xml.ts";

/** Gives the id of one form of a thing, and describes its element only the first time. */
export type Define = (
  thing: object,
  form: string,
  describe: () => readonly [name: string, Attributes, inside?: string],
) => string;

/** The clips and bitmaps of an SVG, each written once however often it is used. */
export interface Definitions {
  readonly define: Define;
  /** The `defs` element, unless it would be empty. */
  readonly written: () => readonly string[];
}

export function createDefinitions(): Definitions {
  const ids = new Map<object, Map<string, string>>();
  const elements = new Map<string, string>();
  return {
    define(thing, form, describe) {
      const forms = ids.get(thing) ?? new Map<string, string>();
      const known = forms.get(form);
      if (known !== undefined) return known;
      const [name, attributes, inside] = describe();
      const id = idFor(element(name, attributes, inside));
      ids.set(thing, forms.set(form, id));
      elements.set(id, element(name, { id, ...attributes }, inside));
      return id;
    },
    written: () =>
      elements.size === 0 ? [] : [element("defs", {}, [...elements.values()].join(""))],
  };
}

/** Two hashes of what the id names, so that SVGs in one page never take each other's definitions. */
function idFor(markup: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let hash = 0;
    for (let index = 0; index < markup.length; index += 1) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ markup.charCodeAt(index), multiplier);
    }
    return (hash >>> 0).toString(36);
  });
  return `id-${hashes.join("-")}`;
}
