import type { Image } from "../render/index.ts";

/** The world as `update` lends it out: the same shape, with nothing `readonly`. */
export type Draft<T> = T extends
  Image | Date | string | number | boolean | bigint | null | undefined
  ? T
  : T extends ReadonlyMap<infer Key, infer Value>
    ? DraftMap<Key, Draft<Value>>
    : T extends ReadonlySet<infer Item>
      ? DraftSet<Draft<Item>>
      : T extends readonly (infer Item)[]
        ? Item[] extends T
          ? DraftList<Draft<Item>>
          : DraftFields<T>
        : T extends object
          ? DraftFields<T>
          : T;

type DraftFields<T> = { -readonly [Name in keyof T]: Draft<T[Name]> };

/**
 * The methods that `Mutable` adds to `ReadOnly`. They are optional, so that a readonly list can be
 * assigned to a draft's field. The compiler adds no `undefined` to a mapped type that mentions
 * `void`, so `draft.list.push(item)` compiles as well.
 */
type Mutators<Mutable, ReadOnly> = {
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- explained above
  [Name in Exclude<keyof Mutable, keyof ReadOnly>]?: Mutable[Name] | (Mutable[Name] & void);
};

interface DraftList<Item> extends ReadonlyArray<Item>, Mutators<Item[], readonly Item[]> {
  [index: number]: Item;
  length: number;
}

interface DraftMap<Key, Value>
  extends ReadonlyMap<Key, Value>, Mutators<Map<Key, Value>, ReadonlyMap<Key, Value>> {}

interface DraftSet<Item> extends ReadonlySet<Item>, Mutators<Set<Item>, ReadonlySet<Item>> {}
