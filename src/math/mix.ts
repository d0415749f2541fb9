/**
 * Scrambles a 32-bit number so that each bit of it affects every bit of the result. The constants
 * are MurmurHash3's. Seeds and checksums in stored traces depend on it, so it can never change.
 */
export function mix(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** 2³² divided by the golden ratio. It is odd, so adding it again and again visits every number. */
export const GOLDEN_STEP = 0x9e3779b9;

/** Folds one more 32-bit number into a hash. Order matters. */
export function mixIn(hash: number, bits: number): number {
  return mix(mix(hash + GOLDEN_STEP) ^ bits);
}

const bytes = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Folds all 64 bits of any number into a hash. -0 counts as 0. */
export function mixInNumber(hash: number, value: number): number {
  bytes.setFloat64(0, value + 0);
  return mixIn(mixIn(hash, bytes.getUint32(0)), bytes.getUint32(4));
}
