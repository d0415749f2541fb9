import { isEqual, posn, type Posn } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

/** How many routes go from a cell to the goal, by hops to the right and down that miss the rocks. */
function routes(from: Posn, goal: Posn, rocks: readonly Posn[]): number {
  if (from.x > goal.x || from.y > goal.y || rocks.some((rock) => isEqual(rock, from))) return 0;
  if (isEqual(from, goal)) return 1;
  return (
    routes(posn(from.x + 1, from.y), goal, rocks) + routes(posn(from.x, from.y + 1), goal, rocks)
  );
}

/** Cells whose column and row are at most this. */
function cells(last: number): fc.Arbitrary<Posn> {
  return fc.tuple(fc.nat(last), fc.nat(last)).map(([x, y]) => posn(x, y));
}

const countRoutes: Exercise<[Posn, Posn, readonly Posn[]], number> = {
  name: "countRoutes",
  solution: routes,
  inputs: fc.tuple(cells(1), cells(3), fc.array(cells(3), { maxLength: 4 })),
  faults: {
    "Try a field with more than one route.": (from, goal, rocks) =>
      Math.min(1, routes(from, goal, rocks)),
    "Try a rock that is in the way.": (from, goal) => routes(from, goal, []),
    "Try a rock on the goal itself.": (from, goal, rocks) =>
      routes(
        from,
        goal,
        rocks.filter((rock) => !isEqual(rock, goal)),
      ),
  },
};

type Coins = readonly number[];
type Payment = Coins | "stuck";

/** These coins and one more, unless the search for them was stuck. */
function withCoin(coin: number, payment: Payment): Payment {
  return payment === "stuck" ? "stuck" : [coin, ...payment];
}

/** Some of these coins that add up to the price, by spending the first or else keeping it. */
function payment(price: number, coins: Coins): Payment {
  const [first, ...rest] = coins;
  if (price === 0) return [];
  if (price < 0 || first === undefined) return "stuck";
  const spent = withCoin(first, payment(price - first, rest));
  return spent === "stuck" ? payment(price, rest) : spent;
}

/** How many of these coins are worth this much. */
function countOf(coin: number, coins: Coins): number {
  return coins.filter((each) => each === coin).length;
}

const pay: Exercise<[number, Coins], Payment> = {
  name: "pay",
  solution: payment,
  inputs: fc.tuple(fc.nat(12), fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 6 })),
  accepts: (paid, price, coins) =>
    paid === "stuck"
      ? payment(price, coins) === "stuck"
      : Array.isArray(paid) &&
        paid.reduce((sum: number, coin: number) => sum + coin, 0) === price &&
        paid.every((coin: number) => countOf(coin, paid) <= countOf(coin, coins)),
  faults: {
    "Try a first coin that is small enough to spend, but must be kept.": function neverBack(
      price,
      coins,
    ): Payment {
      const [first, ...rest] = coins;
      if (price === 0) return [];
      if (first === undefined) return "stuck";
      return first > price
        ? neverBack(price, rest)
        : withCoin(first, neverBack(price - first, rest));
    },
    "Try a price that could be paid only by using a coin twice.": (price, coins) => {
      const paid = payment(price, coins);
      return paid === "stuck" ? payment(price, [...coins, ...coins]) : paid;
    },
    "Try a price that needs no coins.": (price, coins) =>
      price === 0 ? "stuck" : payment(price, coins),
  },
};

type Tiles = readonly string[];

/** The tiles that this word starts with. */
function fitting(word: string, tiles: Tiles): Tiles {
  return tiles.filter((tile) => tile !== "" && word.startsWith(tile));
}

/** Can a row of these tiles, each used any number of times, make the word? */
function spells(word: string, tiles: Tiles): boolean {
  return word === "" || fitting(word, tiles).some((tile) => spells(word.slice(tile.length), tiles));
}

const tile = fc.constantFrom("a", "an", "n", "na", "ban", "ba", "b");

/** A word that is made of some tiles, and a list that has most of those and a few more. */
const puzzles = fc
  .tuple(fc.array(tile, { maxLength: 4 }), fc.array(tile, { maxLength: 3 }), fc.nat(1))
  .map(([row, spare, lost]): [string, Tiles] => [
    row.join(""),
    [...new Set([...spare, ...row.slice(0, row.length - lost)])],
  ]);

const canSpell: Exercise<[string, Tiles], boolean> = {
  name: "canSpell",
  solution: spells,
  inputs: puzzles,
  faults: {
    "Try a word where the first tile that fits leads nowhere, and a later one works.":
      function neverBack(word, tiles): boolean {
        const [first] = fitting(word, tiles);
        return first === undefined ? word === "" : neverBack(word.slice(first.length), tiles);
      },
    "Try a word that needs the same tile twice.": function onceEach(word, tiles): boolean {
      return (
        word === "" ||
        fitting(word, tiles).some((used) =>
          onceEach(
            word.slice(used.length),
            tiles.filter((each) => each !== used),
          ),
        )
      );
    },
    "Try a word that starts well, but cannot be finished.": (word, tiles) =>
      word === "" || fitting(word, tiles).length > 0,
  },
};

export default [countRoutes, pay, canSpell];
