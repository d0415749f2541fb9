import { BigBangError } from "../errors.ts";
import { wrongArgument } from "../messages/arguments.ts";

/** The element that a game goes into: the one given, or else the page's body. */
export function parentElement(caller: string, given: Element | null | undefined): Element {
  if (typeof document === "undefined") {
    throw new BigBangError(
      `${caller}: needs a web page to draw on. In Node or in a test, use simulate(program, events).`,
    );
  }
  const parent = given === undefined ? (document.body as Element | null) : given;
  if (parent?.nodeType === Node.ELEMENT_NODE) return parent;
  const advice = parent === null ? ". Is it in the page yet, and is its id spelt right?" : "";
  throw wrongArgument(caller, "an element of the page", "the parent", parent, advice);
}
