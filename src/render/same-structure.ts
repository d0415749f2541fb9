import { isImage, type Picture } from "./image.ts";

/** Were two pictures built alike, labels aside? A shared part is compared once, not once a use. */
export function sameStructure(one: Picture, other: Picture): boolean {
  const partners = new Map<Picture, Set<Picture>>();
  const waiting: (readonly [Picture, Picture])[] = [[one, other]];

  /** Compares plain data. The pictures inside it wait their turn, so the recursion stays shallow. */
  function sameData(a: unknown, b: unknown): boolean {
    if (a === b) return true;
    if (isImage(a) && isImage(b)) return waiting.push([a as Picture, b as Picture]) > 0;
    if (!isRecord(a) || !isRecord(b)) return false;
    const fields = Object.keys(a);
    return (
      fields.length === Object.keys(b).length &&
      fields.every((field) => sameData(a[field], b[field]))
    );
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

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
