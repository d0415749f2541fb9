// The data on which a student's functions are tried.
import fc from "fast-check";
import type { Job, Mobile, Song } from "./starter/program.ts";

/** There are few titles and lengths, so that the same one often comes twice. */
const title = fc.constantFrom("Anthem", "Ballad", "Jingle", "Waltz");

export const seconds = fc.constantFrom(20, 95, 100, 180, 181, 300);
export const titles = fc.array(title);
export const songs: fc.Arbitrary<readonly Song[]> = fc.array(fc.record({ title, seconds }));

export function toy(grams: number): Mobile {
  return { kind: "toy", grams };
}

export function rod(left: Mobile, right: Mobile): Mobile {
  return { kind: "rod", left, right };
}

/** Mobiles with at most this many rods above any toy. */
export function mobiles(depth: number): fc.Arbitrary<Mobile> {
  const toys = fc.integer({ min: 1, max: 12 }).map(toy);
  if (depth === 0) return toys;
  const end = mobiles(depth - 1);
  const rods = fc.tuple(end, end).map(([left, right]) => rod(left, right));
  return fc.oneof({ withCrossShrink: true }, toys, { arbitrary: rods, weight: 2 });
}

/** Jobs with at most this many levels of parts. */
export function jobs(depth: number): fc.Arbitrary<Job> {
  return fc.record({
    name: fc.constantFrom("boil", "chop", "mix", "peel", "stir", "wash"),
    minutes: fc.integer({ min: 1, max: 20 }),
    parts: depth === 0 ? fc.constant([]) : fc.array(jobs(depth - 1), { maxLength: 4 }),
  });
}
