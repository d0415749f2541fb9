import { clamp } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";

type Card = number;
type Deck = readonly Card[];

const cards = fc.integer({ min: 1, max: 9 });

/** Is one card one higher or one lower than the other? */
function fits(card: Card, under: Card): boolean {
  return Math.abs(card - under) === 1;
}

/** The first card of a hand that may go on some card of the table, by this rule. */
function firstThat(rule: typeof fits, hand: Deck, table: Deck): O.Option<Card> {
  return O.fromNullable(hand.find((card) => table.some((under) => rule(card, under))));
}

const hint: Exercise<[Deck, Deck], O.Option<Card>> = {
  name: "hint",
  solution: (hand, table) => firstThat(fits, hand, table),
  inputs: fc.tuple(fc.array(cards, { maxLength: 5 }), fc.array(cards, { maxLength: 3 })),
  faults: {
    "Try a hand with two different cards that fit.": (hand, table) =>
      firstThat(fits, hand.toReversed(), table),
    "Try a card that fits only on the table's second card.": (hand, table) =>
      firstThat(fits, hand, table.slice(0, 1)),
    "Try a card that is one lower than a card of the table.": (hand, table) =>
      firstThat((card, under) => card === under + 1, hand, table),
    "Try a card that is the same as the one on the table.": (hand, table) =>
      firstThat((card, under) => Math.abs(card - under) <= 1, hand, table),
  },
};

/** The top of a pile after these cards are laid on it, or the first that does not fit. */
function laid(top: Card, run: Deck): E.Either<Card, Card> {
  const [first, ...rest] = run;
  if (first === undefined) return E.right(top);
  return fits(first, top) ? laid(first, rest) : E.left(first);
}

/** A top card and cards to lay on it, most of which are near the one before. */
const runs = fc
  .tuple(cards, fc.array(fc.constantFrom(1, -1, 1, -1, 0, 3), { maxLength: 5 }))
  .map(([top, steps]): [Card, Deck] => [top, walk(top, steps)]);

/** The cards that these steps up and down lead to, from this one, staying within 1 to 9. */
function walk(from: Card, steps: readonly number[]): Deck {
  const [first, ...rest] = steps;
  if (first === undefined) return [];
  const card = clamp(from + first, 1, 9);
  return [card, ...walk(card, rest)];
}

const layAll: Exercise<[Card, Deck], E.Either<Card, Card>> = {
  name: "layAll",
  solution: laid,
  inputs: runs,
  faults: {
    "Try two cards or more that all fit.": (top, run) => {
      const misfit = run.find((card) => !fits(card, top));
      return misfit === undefined ? E.right(run.at(-1) ?? top) : E.left(misfit);
    },
    "Try a card that does not fit, with more cards after it.": (top, run) =>
      pipe(
        laid(top, run),
        E.mapLeft((misfit) => run.at(-1) ?? misfit),
      ),
    "Try no cards at all.": (top, run) => (run.length === 0 ? E.left(top) : laid(top, run)),
  },
};

type Deal = [readonly Deck[], Deck];

/** A hand of this size for each player, and the rest of the deck. */
function dealt(players: number, size: number, deck: Deck): Deal {
  if (players <= 0) return [[], deck];
  const [others, left] = dealt(players - 1, size, deck.slice(size));
  return [[deck.slice(0, size), ...others], left];
}

const dealHands: Exercise<[number, number, Deck], Deal> = {
  name: "dealHands",
  solution: dealt,
  inputs: fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 3 }), fc.array(cards, { maxLength: 9 })),
  faults: {
    "Try two players, and a deck whose cards all differ.": (players, size, deck) => {
      const [hands, left] = dealt(players, size, deck);
      return [hands.map(() => deck.slice(0, size)), left];
    },
    "Try dealing some cards, and check what is left of the deck.": (players, size, deck) => [
      dealt(players, size, deck)[0],
      deck,
    ],
    "Try a deck that runs out before the last player.": (players, size, deck) => {
      const [hands, left] = dealt(players, size, deck);
      return [hands.filter((hand) => hand.length === size), left];
    },
  },
};

export default [hint, layAll, dealHands];
