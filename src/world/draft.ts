import type { Image } from "../render/index.ts";
import type { Sound } from "../sound/sound.ts";

/** The world as `update` lends it out: the same shape, with nothing `readonly`. */
export type Draft<T> = T extends
  Image | Sound | Date | string | number | boolean | bigint | null | undefined
  ? T
  : T extends ReadonlyMap<infer Key, infer Value>
    ? DraftMap<Key, Draft<Value>>
    : T extends ReadonlySet<infer Item>
      ? DraftSet<Draft<Item>>
      : T extends readonly (infer Item)[]
        ? Item[] extends T
          ? DraftList<Draft<Item>>
          : DraftList<Draft<Item>> & DraftFields<Places<T>>
        : T extends object
          ? DraftFields<T>
          : T;

type DraftFields<T> = { -readonly [Name in keyof T]: Draft<T[Name]> };

type Places<Tuple> = Pick<Tuple, Extract<keyof Tuple, `${number}` | "length">>;

/** The methods that `Mutable` adds. They are optional, so that a draft accepts a readonly list. */
type Mutators<Mutable, ReadOnly> = Callable<Partial<Omit<Mutable, keyof ReadOnly>>>;

/** The compiler adds no `undefined` to a mapped field that mentions `void`, so `push` needs no `?.`. */
type Callable<Methods> = {
  [Name in keyof Methods]: MentioningVoid<Exclude<Methods[Name], undefined>>;
};

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- explained above
type MentioningVoid<Method> = Method | (Method & void);

interface DraftList<Item> extends ReadonlyArray<Item>, Mutators<Item[], readonly Item[]> {
  [index: number]: Item;
  length: number;
}

interface DraftMap<Key, Value>
  extends ReadonlyMap<Key, Value>, Mutators<Map<Key, Value>, ReadonlyMap<Key, Value>> {}

interface DraftSet<Item> extends ReadonlySet<Item>, Mutators<Set<Item>, ReadonlySet<Item>> {}
