import { isImage, type Picture } from "./image.ts";

/** Were two pictures built alike, labels aside? A shared part is compared once, not once a use. */
export function sameStructure(one: Picture, other: Picture): boolean {
  const partners = new Map<Picture, Set<Picture>>();
  const waiting: (readonly [Picture, Picture])[] = [[one, other]];

  /** Compares plain data. The pictures inside it wait their turn, so the recursion stays shallow. */
  function sameData(a: unknown, b: unknown): boolean {
    if (a === b) return true;
    if (isImage(a) && isImage(b)) return waiting.push([a as Picture, b as Picture]) > 0;
    return sameFields(a, b, sameData);
  }

  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const [a, b] = next;
    const met = partners.get(a) ?? new Set();
    if (met.has(b)) continue;
    partners.set(a, met.add(b));
    if (a.width !== b.width || a.height !== b.height || !sameData(a.pinhole, b.pinhole))
      return false;
    if (!sameData(unlabeled(a).content, unlabeled(b).content)) return false;
  }
  return true;
}

function unlabeled(picture: Picture): Picture {
  let inner = picture;
  while (inner.content.kind === "label") inner = inner.content.inner;
  return inner;
}

/** Are these two objects with the same names of fields, and is each pair of values `same`? */
export function sameFields(
  a: unknown,
  b: unknown,
  same: (a: unknown, b: unknown) => boolean,
): boolean {
  if (!isObject(a) || !isObject(b)) return false;
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length &&
    names.every((name) => Object.hasOwn(b, name) && same(a[name], b[name]))
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
