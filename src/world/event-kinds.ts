// All that there is to know about each kind of event. The compiler refuses a kind that has no row
// here, or no case in `dispatch`; checks, messages, traces and hosts are all made from these rows.
import {
  expectNumber,
  expectOneOf,
  expectString,
  expectWhole,
  wrongArgument,
} from "../messages/arguments.ts";
import { showValue } from "../messages/show-value.ts";
import { expectKey, isKey, type KeyEvent } from "./keys.ts";

export const MOUSE_ACTIONS = [
  "button-down",
  "button-up",
  "drag",
  "move",
  "enter",
  "leave",
] as const;

/** What the mouse, or a finger, did. A `"drag"` is a move with the button down. */
export type MouseAction = (typeof MOUSE_ACTIONS)[number];

/** Something that happens to a world. Later versions may add kinds. */
export type WorldEvent =
  | { readonly kind: "tick"; readonly count: number }
  | { readonly kind: "key"; readonly key: KeyEvent }
  | { readonly kind: "release"; readonly key: KeyEvent }
  | { readonly kind: "mouse"; readonly x: number; readonly y: number; readonly action: MouseAction }
  | { readonly kind: "load"; readonly text: string };

/** What a host must listen to, to make an event. */
export type Source = "clock" | "keyboard" | "mouse" | "file";

/** One row of the table, for events of type `E`. */
interface EventKind<E> {
  /** The field of a program that handles it. */
  readonly handler: "onTick" | "onKey" | "onRelease" | "onMouse" | "onLoad";
  readonly source: Source;
  /** The exported function that builds it, which takes its fields in this order. */
  readonly builder: string;
  readonly fields: Record<Exclude<keyof E, "kind">, Field>;
  /** What an error calls it: "onKey failed on …". */
  inWords(event: E): string;
}

/** What one field of an event may hold. */
export interface Field {
  readonly words: string;
  readonly test: (value: unknown) => boolean;
  /** Refuses a wrong argument, with whatever advice there is. */
  readonly expect: (caller: string, given: unknown, name: string) => void;
}

const COUNT: Field = {
  words: "a whole number, 0 or more",
  test: (value) => Number.isInteger(value) && Number(value) >= 0,
  expect: (caller, given) => expectWhole(caller, "the number of ticks", given, 0),
};

const KEY: Field = {
  words: 'a key such as "left" or "a"',
  test: isKey,
  expect: (caller, given) => expectKey(caller, "the key", given),
};

const COORDINATE: Field = {
  words: "a number",
  test: (value) => Number.isFinite(value),
  expect: (caller, given, name) => expectNumber(caller, name, given),
};

const ACTION: Field = {
  words: "one of " + /* @__PURE__ */ MOUSE_ACTIONS.join(", "),
  test: (value) => MOUSE_ACTIONS.includes(value as MouseAction),
  expect: (caller, given) => expectOneOf(caller, "the action", given, MOUSE_ACTIONS),
};

const TEXT: Field = {
  words: "a string",
  test: (value) => typeof value === "string",
  expect: (caller, given) => expectString(caller, "the text", given),
};

export const EVENT_KINDS: { readonly [E in WorldEvent as E["kind"]]: EventKind<E> } = {
  tick: {
    handler: "onTick",
    source: "clock",
    builder: "ticks",
    fields: { count: COUNT },
    inWords: () => "a tick",
  },
  key: {
    handler: "onKey",
    source: "keyboard",
    builder: "press",
    fields: { key: KEY },
    inWords: ({ key }) => `the key ${showValue(key)}`,
  },
  release: {
    handler: "onRelease",
    source: "keyboard",
    builder: "release",
    fields: { key: KEY },
    inWords: ({ key }) => `the release of the key ${showValue(key)}`,
  },
  mouse: {
    handler: "onMouse",
    source: "mouse",
    builder: "mouse",
    fields: { x: COORDINATE, y: COORDINATE, action: ACTION },
    inWords: ({ x, y, action }) => `the mouse event "${action}" at (${x}, ${y})`,
  },
  load: {
    handler: "onLoad",
    source: "file",
    builder: "load",
    fields: { text: TEXT },
    inWords: () => "opening a file",
  },
};

/** An event's row of the table. */
export function kindOf(event: WorldEvent): EventKind<WorldEvent> {
  return EVENT_KINDS[event.kind];
}

/** Returns the event, having refused anything that is not one. */
export function expectEvent(caller: string, given: unknown): WorldEvent {
  const event = given as Record<string, unknown> | null | undefined;
  const fields: Record<string, Field> | undefined = (
    EVENT_KINDS[event?.kind as WorldEvent["kind"]] as EventKind<WorldEvent> | undefined
  )?.fields;
  if (fields === undefined) {
    throw wrongArgument(caller, 'something like ticks(1) or press("left")', "an event", given);
  }
  for (const name in fields) fields[name]?.expect(caller, event?.[name], name);
  return given as WorldEvent;
}

/** The code that builds this event. */
export function showEvent(event: WorldEvent): string {
  const { builder, fields } = kindOf(event);
  const values = Object.keys(fields).map((name) => JSON.stringify(Reflect.get(event, name)));
  return `${builder}(${values.join(", ")})`;
}
