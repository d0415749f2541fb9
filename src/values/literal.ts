import { classNameOf } from "../messages/show-value.ts";
import { isImage } from "../render/index.ts";
import { isSound } from "../sound/sound.ts";
import { isRecord } from "./parts.ts";
import { print, textOf } from "./print.ts";

/**
 * A world as code, or undefined if it cannot be written. As a "value" the code rebuilds it exactly.
 * As an "expectation" it is what `toEqual` accepts, which ignores classes and can pass over images
 * and sounds. The limits are those past which nobody reads a world in a test.
 */
export function literalOf(
  world: unknown,
  use: "value" | "expectation",
  { mostValues = 1500, deepest = 12, width = 90 } = {},
): string | undefined {
  const refused: unknown[] = [];

  function instead(value: unknown, ancestors: readonly object[]): string | undefined {
    if (typeof value === "symbol" || typeof value === "function") return refuse(value);
    if (Object.is(value, -0)) return "-0";
    if (typeof value !== "object" || value === null) return undefined;
    if (value instanceof Date) return `new Date(${value.getTime()})`;
    const isExact =
      use === "value" || ancestors.some((it) => it instanceof Set || it instanceof Map);
    if (isImage(value) || isSound(value))
      return isExact || value === world ? refuse(value) : "expect.anything()";
    const kind = classNameOf(value);
    if (kind === "Array" || kind === "Set" || kind === "Map") return undefined;
    return isOnlyFields(value) && !(isExact && kind !== undefined) ? undefined : refuse(value);
  }

  function refuse(value: unknown): string {
    refused.push(value);
    return "";
  }

  const { printed, isWhole } = print(world, { mostValues, deepest, instead, notation: "code" });
  return isWhole && refused.length === 0 ? textOf(printed, width) : undefined;
}

function isOnlyFields(value: object): boolean {
  return (
    isRecord(value) &&
    !(Symbol.iterator in value) &&
    Object.getOwnPropertySymbols(value).length === 0
  );
}
