import { BigBangError } from "../../messages/errors.ts";
import { wrongArgument } from "../../messages/arguments.ts";
import { expectStartOptions, type Options } from "../running.ts";

/** The element that a game goes into: the one in the options, or else the page's body. */
export function parentIn(caller: string, options: Options): Element {
  if (typeof options === "object" && "toDraw" in Object(options)) {
    throw new BigBangError(
      `${caller}: takes one record, with the first world in it: { initial: 0, toDraw: draw }.`,
    );
  }
  expectStartOptions(caller, options);
  if (typeof document === "undefined") {
    throw new BigBangError(
      `${caller}: needs a web page to draw on. In Node or in a test, use simulate(program, events). ` +
        "If a test imports this file, write export default program in place of this call.",
    );
  }
  const parent = options.parent === undefined ? (document.body as Element | null) : options.parent;
  if (parent?.nodeType === Node.ELEMENT_NODE) return parent;
  const advice = parent === null ? ". Is it in the page yet, and is its id spelt right?" : "";
  throw wrongArgument(caller, "an element of the page", "the parent", parent, advice);
}
