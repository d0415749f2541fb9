// One deck, a bet of 10, and a dealer who stands on 17.
import { makeSeed, withRandom, type Seed } from "big-bang-ts";
import { THROWS, type Subject } from "../format.ts";
import { label, range, scene, sum } from "./_parts.ts";

export const FAULTS = {
  "only one ace can count as 1": "a bust hand is over 21 with every ace low",
  "the deck runs out in a long hand": THROWS,
  "a double needs no chips": "the chips are never negative",
};

interface Card {
  readonly rank: number; // 1 is an ace
  readonly suit: number;
}
interface World {
  readonly deck: readonly Card[];
  readonly player: readonly Card[];
  readonly dealer: readonly Card[];
  readonly chips: number;
  readonly bet: number;
  readonly phase: "ready" | "playing" | "bust" | "won" | "lost" | "push";
  readonly seed: Seed;
}

const BET = 10;
const CARDS = range(52).map((i): Card => ({ rank: (i % 13) + 1, suit: Math.floor(i / 13) }));
const low = (hand: readonly Card[]) => sum(hand.map((card) => Math.min(10, card.rank)));
const show = (hand: readonly Card[]) =>
  hand.map((card) => "A23456789TJQK"[card.rank - 1] + "shdc"[card.suit]).join(" ");

function shuffled(w: World): World {
  const [deck, seed] = withRandom(w.seed, (random) => random.shuffle(CARDS));
  return { ...w, deck, seed };
}

export function make(fault?: string): Subject<World> {
  // A round takes at most 31 + 20 points, and the 20 lowest cards come to 60.
  const reshuffleBelow = fault === "the deck runs out in a long hand" ? 8 : 20;

  function value(hand: readonly Card[]): number {
    const aces = hand.filter((card) => card.rank === 1).length;
    let total = low(hand) + 10 * aces;
    let soft = fault === "only one ace can count as 1" ? Math.min(1, aces) : aces;
    for (; total > 21 && soft > 0; soft--) total -= 10;
    return total;
  }

  function give(w: World, who: "player" | "dealer"): World {
    const [{ rank, suit }, ...deck] = w.deck;
    return { ...w, deck, [who]: [...w[who], { rank, suit }] };
  }

  function deal(w: World): World {
    if (w.chips < BET) return w;
    const full = w.deck.length < reshuffleBelow ? shuffled(w) : w;
    const table: World = {
      ...full,
      player: [],
      dealer: [],
      bet: BET,
      chips: w.chips - BET,
      phase: "playing",
    };
    return give(give(give(give(table, "player"), "dealer"), "player"), "dealer");
  }

  function hit(w: World): World {
    const next = give(w, "player");
    return value(next.player) > 21 ? { ...next, phase: "bust" } : next;
  }

  function stand(w: World): World {
    if (value(w.dealer) < 17) return stand(give(w, "dealer"));
    const lead = value(w.dealer) > 21 ? 1 : value(w.player) - value(w.dealer);
    if (lead > 0) return { ...w, phase: "won", chips: w.chips + 2 * w.bet };
    return lead === 0 ? { ...w, phase: "push", chips: w.chips + w.bet } : { ...w, phase: "lost" };
  }

  function double(w: World): World {
    if (w.player.length !== 2) return w;
    if (w.chips < w.bet && fault !== "a double needs no chips") return w;
    const next = hit({ ...w, chips: w.chips - w.bet, bet: 2 * w.bet });
    return next.phase === "bust" ? next : stand(next);
  }

  return {
    program: {
      initial: {
        deck: [],
        player: [],
        dealer: [],
        chips: 100,
        bet: 0,
        phase: "ready",
        seed: makeSeed(0),
      },
      onStart: (w, seed) => shuffled({ ...w, seed }),
      onKey: (w, key) => {
        if (w.phase !== "playing") return key === " " ? deal(w) : w;
        return key === "h" ? hit(w) : key === "s" ? stand(w) : key === "d" ? double(w) : w;
      },
      stopWhen: (w) => w.phase !== "playing" && w.chips < BET,
      toDraw: (w) =>
        scene(400, 200, [
          [
            label(`Dealer: ${show(w.phase === "playing" ? w.dealer.slice(0, 1) : w.dealer)}`),
            200,
            40,
          ],
          [label(`You: ${show(w.player)}`), 200, 100],
          [label(`${w.phase}, with ${w.chips} chips`), 200, 160],
        ]),
      controls: { " ": "deal", h: "hit", s: "stand", d: "double" },
    },
    properties: {
      always: {
        "a bust hand is over 21 with every ace low": (w) =>
          w.phase !== "bust" || low(w.player) > 21,
        "the chips are never negative": (w) => w.chips >= 0,
      },
    },
  };
}
