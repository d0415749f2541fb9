// Guess a word, with six misses allowed. "?" buys a letter for a miss, and Enter takes the next word.
import { makeSeed, rectangle, withRandom, type Seed } from "big-bang-ts";
import { THROWS, type Subject } from "../format.ts";
import { label, range, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "a named key counts as a letter": "only letters are guessed",
  "a hint that ends the word on the last miss both wins and loses": "a word is counted once",
  "the words run out": THROWS,
};

interface World {
  readonly word: string;
  readonly unused: readonly string[];
  readonly guessed: readonly string[];
  readonly misses: number;
  readonly round: number;
  readonly wins: number;
  readonly losses: number;
  readonly seed: Seed;
}

const WORDS = [
  "lambda",
  "world",
  "recipe",
  "struct",
  "template",
  "list",
  "function",
  "image",
  "boolean",
  "string",
  "recursion",
  "tick",
];
const hidden = (w: World) => w.word.split("").filter((letter) => !w.guessed.includes(letter));
const isOver = (w: World) => hidden(w).length === 0 || w.misses >= 6;

export function make(fault?: string): Subject<World> {
  const isLetter = (key: string) =>
    key >= "a" && key <= "z" && (key.length === 1 || fault === "a named key counts as a letter");

  function nextWord(w: World): World {
    const words = w.unused.length > 0 || fault === "the words run out" ? w.unused : WORDS;
    const [word, seed] = withRandom(w.seed, (random) => random.choice(words));
    const unused = words.filter((other) => other !== word);
    return { ...w, word, seed, unused, guessed: [], misses: 0, round: w.round + 1 };
  }

  function guess(w: World, letter: string, cost: number): World {
    if (w.guessed.includes(letter)) return w;
    const next = { ...w, guessed: [...w.guessed, letter], misses: w.misses + cost };
    const won = hidden(next).length === 0;
    const lost =
      next.misses >= 6 &&
      (!won || fault === "a hint that ends the word on the last miss both wins and loses");
    return { ...next, wins: w.wins + Number(won), losses: w.losses + Number(lost) };
  }

  const blanks = (w: World) =>
    w.word.split("").map((letter) => (isOver(w) || w.guessed.includes(letter) ? letter : "_"));

  return {
    program: {
      initial: {
        word: "world",
        unused: WORDS,
        guessed: [],
        misses: 0,
        round: 0,
        wins: 0,
        losses: 0,
        seed: makeSeed(0),
      },
      onStart: (w, seed) => nextWord({ ...w, seed }),
      onKey: (w, key) => {
        if (isOver(w)) return key === "\r" ? nextWord(w) : w;
        if (key === "?") return guess(w, hidden(w)[0], 1);
        return isLetter(key) ? guess(w, key, w.word.includes(key) ? 0 : 1) : w;
      },
      toDraw: (w) =>
        scene(360, 260, [
          ...range(w.misses).map((i): Placed => [
            rectangle(10, 16, "solid", "black"),
            180,
            20 + 18 * i,
          ]),
          [label(blanks(w).join(" ")), 180, 160],
          [label(`Tried: ${w.guessed.join(" ")}`), 180, 200],
          [label(`Won ${w.wins}, lost ${w.losses}`), 180, 240],
        ]),
    },
    properties: {
      always: {
        "only letters are guessed": (w) => w.guessed.every((letter) => /^[a-z]$/.test(letter)),
        "a word is counted once": (w) => w.wins + w.losses === (isOver(w) ? w.round : w.round - 1),
      },
    },
  };
}
