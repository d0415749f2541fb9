// Arguments and results cross to and from a submission's process as JSON. What JSON would lose
// is written as a record with a tag.
import { BigBangError } from "../../../messages/errors.ts";
import { isImage } from "../../../render/index.ts";
import { restoreImage, storeImage } from "../../../render/stored/index.ts";
import { storeSound } from "../../../sound/make.ts";
import { restoreSound } from "../../../sound/restore.ts";
import { isSound } from "../../../sound/sound.ts";

export type Callable = (...args: readonly unknown[]) => unknown;

const TAG = "big-bang-ts:kind";

/** A value as text. A function is written as the number that `lend` gives it, or else left out. */
export function pack(value: unknown, lend?: (callable: Callable) => number): string {
  function replace(this: Readonly<Record<string, unknown>>, key: string, json: unknown): unknown {
    const tagged = (kind: string, data?: unknown): object => ({ [TAG]: kind, data });
    const part = this[key];
    if (isImage(part)) return tagged("image", JSON.stringify(storeImage(part)));
    if (isSound(part)) return tagged("sound", JSON.stringify(storeSound(part)));
    if (part instanceof Map) return tagged("map", [...part]);
    if (part instanceof Set) return tagged("set", [...part]);
    if (typeof part === "bigint") return tagged("bigint", String(part));
    if (typeof part === "number" && !Number.isFinite(part)) return tagged("number", String(part));
    if (part === undefined && Array.isArray(this)) return tagged("undefined");
    if (typeof part === "function") return lend && tagged("function", lend(part as Callable));
    if (typeof part === "symbol" && lend) throw new BigBangError("it holds a symbol");
    return json;
  }
  return JSON.stringify({ value }, replace);
}

/** The value that `pack` wrote. `borrow` gives the function that a number stands for. */
export function unpack(text: string, borrow?: (number: number) => Callable): unknown {
  function restore(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(restore);
    if (typeof part !== "object" || part === null) return part;
    const { [TAG]: kind, data } = part as Readonly<Record<string, unknown>>;
    switch (kind) {
      case "image":
        return restoreImage(JSON.parse(data as string));
      case "sound":
        return restoreSound(JSON.parse(data as string));
      case "map":
        return new Map(restore(data) as [unknown, unknown][]);
      case "set":
        return new Set(restore(data) as unknown[]);
      case "bigint":
        return BigInt(data as string);
      case "number":
        return Number(data);
      case "undefined":
        return undefined;
      case "function":
        return borrow?.(data as number);
      default:
        return Object.fromEntries(Object.entries(part).map(([name, it]) => [name, restore(it)]));
    }
  }
  return restore((JSON.parse(text) as { readonly value?: unknown }).value);
}
