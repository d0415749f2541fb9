import { wrongArgument } from "../messages/arguments.ts";
import { didYouMean, nearestName } from "../messages/nearest-name.ts";

/** Racket's name for each key that types no character, by the name that browsers give it. */
export const KEY_NAMES = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "\r",
  Tab: "\t",
  Backspace: "\b",
  Delete: "\u007F",
  Escape: "escape",
  Shift: "shift",
  Control: "control",
  Home: "home",
  End: "end",
  PageUp: "prior",
  PageDown: "next",
  Insert: "insert",
  Pause: "pause",
  Clear: "clear",
  Cancel: "cancel",
  Select: "select",
  Execute: "execute",
  Help: "help",
  ContextMenu: "menu",
  CapsLock: "capital",
  NumLock: "numlock",
  ScrollLock: "scroll",
  PrintScreen: "snapshot",
} as const;

const RIGHT_HAND_KEYS = ["rshift", "rcontrol"] as const;
const WHEEL_KEYS = ["wheel-up", "wheel-down", "wheel-left", "wheel-right"] as const;
const FUNCTION_KEY = /^f([1-9]|1\d|2[0-4])$/;

type CharactersOf<Text, Found = never> = Text extends `${infer First}${infer Rest}`
  ? CharactersOf<Rest, Found | First>
  : Found;

/**
 * A key, by Racket's name for it: `"left"`, `" "`, `"a"`, `"\r"` for Enter, `"\b"` for Backspace.
 * Characters beyond ASCII arrive too, so a key handler needs a `default`.
 */
export type KeyEvent =
  | (typeof KEY_NAMES)[keyof typeof KEY_NAMES]
  | (typeof RIGHT_HAND_KEYS)[number]
  | (typeof WHEEL_KEYS)[number]
  | `f${CharactersOf<"123456789"> | `1${CharactersOf<"0123456789">}` | `2${CharactersOf<"01234">}`}`
  | CharactersOf<"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789">
  | CharactersOf<" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~">;

/** The keys that have a name, but for "f1" to "f24". */
export const NAMED_KEYS: readonly KeyEvent[] = [
  ...Object.values(KEY_NAMES),
  ...RIGHT_HAND_KEYS,
  ...WHEEL_KEYS,
];

/**
 * Does this key type a character? Letters, digits and the space do; `"left"` and `"\r"` do not.
 *
 * @example
 * ```ts
 * checkExpect(isCharacter("é"), true);
 * checkExpect(isCharacter("left"), false);
 * ```
 */
export function isCharacter(key: string): boolean {
  return /^\P{Cc}\p{M}{0,4}$/u.test(key);
}

/** Could a keyboard send this? */
export function isKey(value: unknown): value is KeyEvent {
  return (
    typeof value === "string" &&
    (NAMED_KEYS.includes(value as KeyEvent) || isCharacter(value) || FUNCTION_KEY.test(value))
  );
}

/** Refuses anything but a key, and translates the names that people try first. */
export function expectKey(caller: string, role: string, given: unknown): void {
  if (isKey(given)) return;
  const advice = typeof given === "string" ? didYouMean(intendedKey(given)) : "";
  throw wrongArgument(caller, 'a key such as "left" or "a"', role, given, advice);
}

function intendedKey(given: string): string | undefined {
  const aliases = new Map<string, string>([["Space", " "], ...Object.entries(KEY_NAMES)]);
  const nearest = nearestName(given, [...NAMED_KEYS, ...aliases.keys()]);
  return nearest === undefined ? undefined : (aliases.get(nearest) ?? nearest);
}
