/** Past this many containers, a value may well hold itself, and is left to a more careful walk. */
const MOST_CONTAINERS = 1000;

/**
 * A quick look at whether two values are the same data, which skips the parts that they share.
 * `false` proves nothing: it is also the answer for anything but lists and plain records.
 */
export function isPlainlySame(one: unknown, other: unknown): boolean {
  let room = MOST_CONTAINERS;

  function same(a: unknown, b: unknown): boolean {
    if (a === b) return true;
    if (room-- <= 0) return false;
    if (Array.isArray(a)) return Array.isArray(b) && sameItems(a, b);
    return isPlainRecord(a) && isPlainRecord(b) && sameFields(a, b);
  }

  function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
    if (a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }

  function sameFields(a: Fields, b: Fields): boolean {
    const names = Object.keys(a);
    if (names.length !== Object.keys(b).length) return false;
    return names.every((name) => Object.hasOwn(b, name) && same(a[name], b[name]));
  }

  return same(one, other);
}

type Fields = Readonly<Record<string, unknown>>;

function isPlainRecord(value: unknown): value is Fields {
  return (
    typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}
