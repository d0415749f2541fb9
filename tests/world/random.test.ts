import fc from "fast-check";
import { expect, test } from "vitest";
import { makeSeed, withRandom, type Random } from "big-bang-ts";

function roll<T>(times: number, use: (random: Random) => T, seed = 1): T[] {
  return withRandom(makeSeed(seed), (random) =>
    Array.from({ length: times }, () => use(random)),
  )[0];
}

test("the same seed gives the same luck, and the next seed goes on from there", () => {
  fc.assert(
    fc.property(fc.integer(), (n) => {
      const real = (random: Random) => random.real(0, 1);
      const [first, next] = withRandom(makeSeed(n), real);
      expect([first, withRandom(next, real)[0]]).toEqual(roll(2, real, n));
    }),
  );
});

test("neighbouring, fractional and huge seeds all differ", () => {
  const seeds = [0, 1, 2, -1, 0.5, 2 ** 32, 2 ** 32 + 1];
  expect(new Set(seeds.flatMap((n) => roll(1, (random) => random.real(0, 1), n))).size).toBe(7);
});

test("a die shows each face about equally often, both ends included", () => {
  const rolls = roll(60_000, (random) => random.int(1, 6));
  const counts = [0, 1, 2, 3, 4, 5, 6, 7].map((face) => rolls.filter((n) => n === face).length);
  expect(counts.map((count) => Math.round(count / 1000))).toEqual([0, 10, 10, 10, 10, 10, 10, 0]);
});

test("shuffle reaches every order, and leaves its list alone", () => {
  const list = Object.freeze([1, 2, 3]);
  const orders = new Set(roll(200, (random) => random.shuffle(list).join("")));
  expect([...orders].sort()).toEqual(["123", "132", "213", "231", "312", "321"]);
});

test("choice reaches every item", () => {
  expect(new Set(roll(50, (random) => random.choice(["a", "b", "c"]))).size).toBe(3);
});

test("random refuses use after its call", () => {
  const [kept] = withRandom(makeSeed(1), (random) => random);
  expect(() => kept.int(1, 6)).toThrow("was used after its withRandom had returned");
});

test("mistakes are named", () => {
  expect(() => withRandom(5 as never, () => 0)).toThrow(
    "expects a Seed from makeSeed or onStart as the seed, given 5",
  );
  expect(() => roll(1, (random) => random.int(6, 1))).toThrow(
    "a whole number of at least 6 as the high end, given 1",
  );
  expect(() => roll(1, (random) => random.choice([]))).toThrow("a list that is not empty");
});
