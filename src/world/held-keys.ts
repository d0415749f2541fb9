import { expectList, expectString } from "../messages/arguments.ts";
import type { KeyEvent } from "./keys.ts";

/** The keys that are down, in the order in which they went down. Keep it in the world. */
export type HeldKeys = readonly KeyEvent[];

/**
 * The held keys at the start of a game.
 *
 * @example
 * ```ts
 * checkExpect(isHeld(noKeys, "left"), false);
 * ```
 */
export const noKeys: HeldKeys = [];

/**
 * The held keys after `key` goes down. Call it from `onKey`.
 *
 * @example
 * ```ts
 * checkExpect(holdKey(["left"], "up"), ["left", "up"]);
 * ```
 */
export function holdKey(keys: HeldKeys, key: KeyEvent): HeldKeys {
  return holds("holdKey", keys, key) ? keys : [...keys, key];
}

/**
 * The held keys after `key` comes up. Call it from `onRelease`.
 *
 * @example
 * ```ts
 * checkExpect(releaseKey(["left", "up"], "up"), ["left"]);
 * ```
 */
export function releaseKey(keys: HeldKeys, key: KeyEvent): HeldKeys {
  return holds("releaseKey", keys, key) ? keys.filter((held) => held !== key) : keys;
}

/**
 * Is `key` down? Ask it in `onTick`, to move for as long as a key is held.
 *
 * @example
 * ```ts
 * checkExpect(isHeld(holdKey(noKeys, "left"), "left"), true);
 * ```
 */
export function isHeld(keys: HeldKeys, key: KeyEvent): boolean {
  return holds("isHeld", keys, key);
}

function holds(caller: string, keys: HeldKeys, key: KeyEvent): boolean {
  expectList(caller, "the held keys", keys);
  expectString(caller, "the key", key);
  return keys.includes(key);
}
