// JSON loses Map, Set, -0 and Infinity, so a trace file keeps its starting world with devalue.
import { stringify, unflatten } from "devalue";
import { BigBangError } from "../../messages/errors.ts";
import { classNameOf } from "../../messages/show-value.ts";
import { isImage } from "../../render/index.ts";
import { restoreImage, storeImage } from "../../render/stored/index.ts";
import { restoreSound } from "../../sound/restore.ts";
import { isSound } from "../../sound/sound.ts";
import { childrenFirst, findPart, isContainer, showPath } from "../../values/parts.ts";

/** No real world has a longer list, and a damaged file could claim one of billions of holes. */
const MOST_ITEMS = 10_000_000;

/** A world as JSON data. Throws if it holds something that a file cannot bring back. */
export function storeWorld(world: unknown): unknown {
  const found = findPart(world, (value) => !canBeStored(value));
  if (found !== undefined) {
    throw new BigBangError(
      `serializeTrace: cannot store ${showPath("from", found.path)}. A file can bring back records, ` +
        "lists, Maps, Sets, images and sounds, but not a function or the methods of a class.",
    );
  }
  // devalue recurses, but writes each object once. Given the parts first, it never goes deep.
  const parts = [...childrenFirst(world), world];
  const Image = (value: unknown): unknown => isImage(value) && JSON.stringify(storeImage(value));
  const Sound = (value: unknown): unknown => isSound(value) && JSON.stringify(value);
  return JSON.parse(stringify(parts, { Image, Sound }));
}

/** The world that `storeWorld` stored. Throws if the data is damaged. */
export function restoreWorld(data: unknown): unknown {
  const Image = (text: unknown): unknown => restoreImage(JSON.parse(text as string));
  const Sound = (text: unknown): unknown => restoreSound(JSON.parse(text as string));
  const parts: unknown = unflatten(data as number, { Image, Sound });
  const world: unknown = Array.isArray(parts) ? parts.at(-1) : undefined;
  if (world === undefined) throw new BigBangError("it holds no world");
  let items = 0;
  childrenFirst(world, (part) => {
    if (!canBeStored(part)) throw new BigBangError(`it holds a ${classNameOf(part) ?? "value"}`);
    items += Array.isArray(part) ? part.length : 0;
    if (items > MOST_ITEMS) throw new BigBangError(`its lists hold over ${MOST_ITEMS} items`);
    return false;
  });
  return world;
}

function canBeStored(value: unknown): boolean {
  if (!isContainer(value)) return typeof value !== "function" && typeof value !== "symbol";
  return [undefined, "Array", "Map", "Set", "Date"].includes(classNameOf(value));
}
