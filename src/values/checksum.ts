// Stored traces hold these hashes, so what is hashed, and how, can never change within version 1.
import { imageHeight, imageWidth, isImage } from "../render/index.ts";
import { mixIn, mixInNumber } from "../math/mix.ts";
import { isSound } from "../sound/sound.ts";
import { childrenFirst, childrenOf, isContainer } from "./parts.ts";

/** Where each kind of value starts its hash, so that 1, "1" and [1] all differ. */
const TAGS = {
  number: 1,
  string: 2,
  other: 3,
  list: 4,
  map: 5,
  set: 6,
  record: 7,
  image: 8,
  loop: 9,
  sound: 10,
};

/** Hashes of frozen parts, kept so that a checksum costs only what has changed since the last. */
const remembered = /* @__PURE__ */ new WeakMap<object, number>();

/**
 * A fingerprint of a world that will not change again. It ignores the order of a record's fields
 * and the name of a class, which a bundler may alter, and sees only the size of an image or
 * a sound.
 */
export function checksumOf(world: unknown): string {
  const hashes = new Map<object, number>();
  const found = { loop: false };

  function hashOf(value: unknown): number {
    if (!isContainer(value)) return hashOfLeaf(value);
    const hash = hashes.get(value) ?? remembered.get(value);
    if (hash === undefined) found.loop = true;
    return hash ?? TAGS.loop;
  }

  for (const container of childrenFirst(world, (part) => remembered.has(part))) {
    const hash = hashOfContainer(container, hashOf);
    // The hash of a part that holds itself depends on where the walk came in, so it is not kept.
    (Object.isFrozen(container) && !found.loop ? remembered : hashes).set(container, hash);
  }
  return hashOf(world).toString(16).padStart(8, "0");
}

function hashOfContainer(container: object, hashOf: (value: unknown) => number): number {
  if (container instanceof Date) return mixInNumber(TAGS.other, container.getTime());
  const tag = sequenceTag(container);
  if (tag !== undefined) {
    let hash = tag;
    for (const child of childrenOf(container)) hash = mixIn(hash, hashOf(child));
    return hash;
  }
  let sum = 0;
  for (const [name, value] of Object.entries(container)) {
    sum = (sum + mixIn(hashOfText(TAGS.string, name), hashOf(value))) >>> 0;
  }
  return mixIn(TAGS.record, sum);
}

function sequenceTag(container: object): number | undefined {
  if (Array.isArray(container)) return TAGS.list;
  if (container instanceof Map) return TAGS.map;
  return container instanceof Set ? TAGS.set : undefined;
}

function hashOfLeaf(value: unknown): number {
  if (typeof value === "number") return mixInNumber(TAGS.number, value);
  if (typeof value === "string") return hashOfText(TAGS.string, value);
  if (isImage(value)) return mixIn(mixIn(TAGS.image, imageWidth(value)), imageHeight(value));
  if (isSound(value)) return mixIn(TAGS.sound, value.samples);
  return hashOfText(TAGS.other, String(value));
}

/** A hash of a text, which starts from `tag`. */
export function hashOfText(tag: number, text: string): number {
  let hash = mixIn(tag, text.length);
  for (let index = 0; index < text.length; index += 1) hash = mixIn(hash, text.charCodeAt(index));
  return hash;
}
