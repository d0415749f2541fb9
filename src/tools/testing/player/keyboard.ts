import { TICK, type WorldEvent } from "../../../world/event.ts";
import { isCharacter, NAMED_KEYS, type KeyEvent } from "../../../world/keys.ts";
import type { Program } from "../../../world/program.ts";
import { staysDown, type Held } from "../../../world/trace/held.ts";
import { weighted, type Dice } from "../search/dice.ts";
import { isPossible } from "./possible.ts";
import { somePart } from "./targets.ts";

/** Plays the keys that a program answers to: its `controls`, or else those that are found to matter. */
export interface Keyboard {
  readonly known: readonly KeyEvent[];
  readonly newStyle: (isPlain?: boolean) => (world: unknown, held: Held) => WorldEvent[];
  /** One press of a key, and its release. */
  readonly tap: (held: Held, key: KeyEvent) => WorldEvent[];
  /** Tries every key, and says whether any turned out to matter for the first time. */
  readonly probe:
    ((held: Held, tryOut: (move: readonly WorldEvent[]) => number) => boolean) | undefined;
}

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => `f${index + 1}`);
/** Every key of an ordinary keyboard. */
export const ALL_KEYS = [...PRINTABLE, ...NAMED_KEYS, ...FUNCTION_KEYS] as readonly KeyEvent[];

const MODIFIERS: readonly KeyEvent[] = ["shift", "control"];
/** With more keys than this, the program is one that is typed at. */
const MANY_KEYS = 16;
const LONGEST_WORD = 40;

export function createKeyboard<W>(program: Program<W>, dice: Dice): Keyboard {
  const known = Object.keys(program.controls ?? {}) as KeyEvent[];
  const isListed = known.length > 0;
  const hearsReleases = program.onRelease !== undefined;
  const letGo = (key: KeyEvent): WorldEvent[] =>
    hearsReleases && staysDown(key) ? [releaseOf(key)] : [];
  const pressDown = (held: Held, key: KeyEvent): WorldEvent[] =>
    isPossible(program, held, pressOf(key)) ? [pressOf(key)] : [releaseOf(key), pressOf(key)];
  const tap = (held: Held, key: KeyEvent): WorldEvent[] => [...pressDown(held, key), ...letGo(key)];
  const tapAll = (held: Held, keys: readonly KeyEvent[]): WorldEvent[] => [
    ...held.keys.map(releaseOf),
    ...keys.flatMap((key) => [pressOf(key), ...letGo(key)]),
  ];

  /** Swarm testing (Groce and others): each style has its own odds, and leaves some keys out altogether. */
  function newStyle(isPlain = false): ReturnType<Keyboard["newStyle"]> {
    const isCrowded = known.length > MANY_KEYS;
    const oddsOf = (key: KeyEvent): number =>
      isCrowded && isCharacter(key) && key !== " " ? 0.25 : 1;
    const anyKey = (): KeyEvent =>
      known.length === 0
        ? dice.oneOf(ALL_KEYS)
        : isCrowded
          ? (weighted(
              dice,
              [dice.oneOf(known), dice.oneOf(known), dice.oneOf(known)],
              oddsOf,
            ) as KeyEvent)
          : dice.oneOf(known);
    const favourites =
      !isPlain && dice.chance(0.5) ? Array.from({ length: 1 + dice.below(6) }, anyKey) : undefined;
    const mostRepeats = isPlain ? 1 : dice.chance(0.02) ? 128 : dice.oneOf([1, 1, 1, 4, 8]);
    const chanceOfRelease = dice.oneOf([0.05, 0.5, 1]);
    const modifiers = hearsReleases ? MODIFIERS.filter((key) => known.includes(key)) : [];

    return (world, held) => {
      if (!isListed && dice.chance(0.03)) return tap(held, dice.oneOf(ALL_KEYS));
      const word = isCrowded && dice.chance(0.1) ? wordIn(world) : undefined;
      if (word !== undefined) return tapAll(held, word);
      const key = favourites === undefined ? anyKey() : dice.oneOf(favourites);
      if (modifiers.length > 0 && !modifiers.includes(key) && dice.chance(0.25)) {
        const modifier = dice.oneOf(modifiers);
        return [
          ...tapAll(held, []),
          pressOf(modifier),
          pressOf(key),
          ...letGo(key),
          releaseOf(modifier),
        ];
      }
      const events = held.keys
        .filter((other) => other !== key && dice.chance(chanceOfRelease))
        .map(releaseOf);
      if (held.keys.includes(key) && dice.chance(0.3)) return [...events, releaseOf(key)];
      events.push(...pressDown(held, key));
      for (let more = dice.below(mostRepeats); more > 0; more--) {
        if (program.keyRepeat === false) events.push(...letGo(key));
        events.push(pressOf(key));
      }
      return events;
    };
  }

  /** A string that the world holds, such as the word to guess, is worth typing. */
  function wordIn(world: unknown): readonly KeyEvent[] | undefined {
    const text = somePart(dice, world, (part) => typeof part === "string" && part.length > 1);
    if (typeof text !== "string" || text.length > LONGEST_WORD) return undefined;
    const keys = Array.from(dice.chance(0.5) ? text : text.toLowerCase()) as KeyEvent[];
    if (dice.chance(0.5)) keys.push("\r");
    return keys.filter((key) => known.includes(key));
  }

  function probe(held: Held, tryOut: (move: readonly WorldEvent[]) => number): boolean {
    // A key that is only noted as held shows what it does when the clock ticks.
    const wait = program.onTick === undefined ? [] : [TICK, TICK];
    const keysByOutcome = new Map<number, KeyEvent[]>();
    for (const key of ALL_KEYS) {
      // A program that notes every key as held would seem to care for the wheel, which is never let go.
      if (held.keys.includes(key) || (hearsReleases && !staysDown(key))) continue;
      const outcome = tryOut([pressOf(key), ...wait, ...letGo(key)]);
      if (keysByOutcome.get(outcome)?.push(key) === undefined) keysByOutcome.set(outcome, [key]);
    }
    // The commonest outcome is the handler's `default`, even if that changes the world.
    const [, ...uncommon] = [...keysByOutcome.values()].sort((a, b) => b.length - a.length);
    const found = uncommon.flat().filter((key) => !known.includes(key));
    // A modifier does nothing until another key joins it.
    if (hearsReleases && known.length + found.length > MANY_KEYS)
      found.push(...MODIFIERS.filter((key) => ![...known, ...found].includes(key)));
    known.push(...found);
    return found.length > 0;
  }

  return { known, newStyle, tap, probe: isListed ? undefined : probe };
}

/** A long search holds millions of key events, so it keeps one of each. */
function shared(kind: "key" | "release"): (key: KeyEvent) => WorldEvent {
  const made = new Map(ALL_KEYS.map((key) => [key, Object.freeze({ kind, key })]));
  return (key) => made.get(key) ?? { kind, key };
}

const pressOf = /* @__PURE__ */ shared("key");
const releaseOf = /* @__PURE__ */ shared("release");
