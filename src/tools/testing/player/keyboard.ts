import type { WorldEvent } from "../../../world/event.ts";
import { NAMED_KEYS, type KeyEvent } from "../../../world/keys.ts";
import type { Program } from "../../../world/program.ts";
import type { Dice } from "../search/dice.ts";
import { isPossible, staysDown, type Hands } from "./hands.ts";

/** Tries some events, and gives a hash of the world that they lead to, unless the search is over. */
export type TryOut = (events: readonly WorldEvent[]) => number | undefined;

/** The keys that a program answers to. */
export interface Keyboard {
  /** Are there keys left to find? Not when the program lists its `controls`. */
  readonly isUncharted: boolean;
  readonly known: readonly KeyEvent[];
  readonly pick: (dice: Dice) => KeyEvent;
  /** Tries every key in one world, and says whether any turned out to matter for the first time. */
  readonly discover: (hands: Hands, tryOut: TryOut) => boolean;
}

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => `f${index + 1}`);
/** Every key of an ordinary keyboard. */
export const ALL_KEYS = [...PRINTABLE, ...NAMED_KEYS, ...FUNCTION_KEYS] as readonly KeyEvent[];

/** In an editor every letter matters, and would crowd out these. */
const FAVOURITES = new Set(["left", "right", "up", "down", " ", "\r", "\b", "\u007F", "escape"]);
const CROWD = 20;
const CHANCE_OF_ANY_KEY = 0.06;

/** A key that is only noted as held shows what it does when the clock ticks. */
const A_MOMENT: WorldEvent = { kind: "tick", count: 2 };

/** The keyboard for a program: its `controls`, or else the keys that are found to matter. */
export function createKeyboard<W>(program: Program<W>): Keyboard {
  const keys = Object.keys(program.controls ?? {}) as KeyEvent[];
  const favourites: KeyEvent[] = [];
  const isUncharted = keys.length === 0;

  function pick(dice: Dice): KeyEvent {
    if (!isUncharted) return dice.oneOf(keys);
    if (keys.length === 0 || dice.chance(CHANCE_OF_ANY_KEY)) return dice.oneOf(ALL_KEYS);
    const isCrowded = keys.length > CROWD && favourites.length > 0;
    return dice.oneOf(isCrowded && dice.chance(0.5) ? favourites : keys);
  }

  function discover(hands: Hands, tryOut: TryOut): boolean {
    const wait = program.onTick === undefined ? [] : [A_MOMENT];
    const keysByOutcome = new Map<number, KeyEvent[]>();
    for (const key of ALL_KEYS) {
      // A program that notes every key as held would seem to care for the wheel, which is never let go.
      if (hands.held.includes(key) || hands.releases !== staysDown(hands, key)) continue;
      const outcome = tryOut([pressOf(key), ...wait, ...letGo(hands, key)]);
      if (outcome === undefined) return false;
      keysByOutcome.set(outcome, [...(keysByOutcome.get(outcome) ?? []), key]);
    }
    // The commonest outcome is the handler's `default`, even if that changes the world.
    const [, ...uncommon] = [...keysByOutcome.values()].sort((a, b) => b.length - a.length);
    const found = uncommon.flat().filter((key) => !keys.includes(key));
    keys.push(...found);
    favourites.push(...found.filter((key) => FAVOURITES.has(key)));
    return found.length > 0;
  }

  return { isUncharted, known: keys, pick, discover };
}

/** Adds to `events` what it takes to press a key several times, leaving it down. */
export function strike(events: WorldEvent[], hands: Hands, key: KeyEvent, times: number): void {
  const press = pressOf(key);
  if (!isPossible(hands, press)) events.push(releaseOf(key));
  events.push(press);
  for (let count = 1; count < times; count++) {
    if (!hands.repeats) events.push(...letGo(hands, key));
    events.push(press);
  }
}

/** One press of a key, and its release. */
export function tapOf(hands: Hands, key: KeyEvent): readonly WorldEvent[] {
  const events: WorldEvent[] = [];
  strike(events, hands, key, 1);
  return [...events, ...letGo(hands, key)];
}

/** The release that ends a press of this key, if the program would hear of one. */
export function letGo(hands: Hands, key: KeyEvent): readonly WorldEvent[] {
  return staysDown(hands, key) ? [releaseOf(key)] : [];
}

/** A long search holds millions of key events, so it keeps one of each. */
function shared(kind: "key" | "release"): (key: KeyEvent) => WorldEvent {
  const made = new Map(ALL_KEYS.map((key) => [key, Object.freeze({ kind, key })]));
  return (key) => made.get(key) ?? { kind, key };
}

const pressOf = /* @__PURE__ */ shared("key");
const releaseOf = /* @__PURE__ */ shared("release");
