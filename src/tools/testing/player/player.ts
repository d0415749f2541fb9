import type { WorldEvent } from "../../../world/event.ts";
import type { KeyEvent } from "../../../world/keys.ts";
import type { Program } from "../../../world/program.ts";
import type { Dice } from "../search/dice.ts";
import type { Hands } from "./hands.ts";
import { createKeyboard, letGo, strike, type Keyboard } from "./keyboard.ts";
import { gesture } from "./pointer.ts";
import type { Style } from "./style.ts";
import type { Targets } from "./targets.ts";

/** Makes up moves: a few events that belong together, such as a press and a wait. */
export interface Player<W> {
  /** Can it do anything but wait? */
  readonly hasInput: boolean;
  /** Has it so few moves that trying them all, in every world there is, does not take long? */
  readonly hasFewMoves: boolean;
  readonly keyboard?: Keyboard;
  /** Begins a spell of play in some style, and gives the function that makes each of its moves. */
  readonly spell: (style: Style) => (world: W, hands: Hands) => readonly WorldEvent[];
}

type Device = "keys" | "mouse" | "file";

const WAITS = Array.from({ length: 64 }, (_, count) => Object.freeze({ kind: "tick", count }));
/** Some spells keep to a few keys, so that a key that quits or resets does not end every one. */
const FEW_KEYS = 3;
const CHANCE_OF_FEW_KEYS = 0.5;
const CHANCE_OF_A_FILE = 0.02;
/** Drawing is dear, so after its first move a spell usually aims at the scene it saw last. */
const CHANCE_OF_A_FRESH_LOOK = 0.25;

/** A player who does at random what a person could do with this program's handlers. */
export function createPlayer<W>(
  program: Program<W>,
  dice: Dice,
  targetsIn: (world: W) => Targets,
): Player<W> {
  const { onTick, onKey, onRelease, onMouse, onLoad, toSave } = program;
  const keyboard = createKeyboard(program);
  const hasKeys = onKey !== undefined || onRelease !== undefined;
  const hasFiles = onLoad !== undefined && toSave !== undefined;
  const devices: Device[] = [];
  if (hasKeys) devices.push("keys");
  if (onMouse !== undefined) devices.push("mouse");
  if (hasFiles && devices.length === 0) devices.push("file");

  function spell(style: Style): ReturnType<Player<W>["spell"]> {
    const few = hasKeys && dice.chance(CHANCE_OF_FEW_KEYS) ? someKeys() : undefined;
    let targets: Targets | undefined;
    // If every spell opened with input, no play could ever wait across the end of one.
    let isHesitant = onTick !== undefined && style.longestWait > 1 && dice.chance(0.5);

    function input(world: W, hands: Hands): WorldEvent[] {
      switch (hasFiles && dice.chance(CHANCE_OF_A_FILE) ? "file" : dice.oneOf(devices)) {
        case "keys":
          return type(hands, few === undefined ? keyboard.pick(dice) : dice.oneOf(few), style);
        case "mouse":
          if (targets === undefined || dice.chance(CHANCE_OF_A_FRESH_LOOK)) {
            targets = targetsIn(world);
          }
          return [...gesture(dice, hands, targets)];
        case "file":
          return [{ kind: "load", text: toSave?.(world) ?? "" }];
      }
    }

    return (world, hands) => {
      const isActing = devices.length > 0 && !isHesitant && dice.chance(style.eagerness);
      isHesitant = false;
      const events = isActing ? input(world, hands) : [];
      const wait = onTick === undefined ? 0 : dice.below(style.longestWait + 1) + Number(!isActing);
      if (wait > 0) events.push(WAITS[wait] ?? { kind: "tick", count: wait });
      return events;
    };
  }

  function someKeys(): readonly KeyEvent[] {
    const keys = [keyboard.pick(dice)];
    for (let more = dice.below(FEW_KEYS); more > 0; more--) keys.push(keyboard.pick(dice));
    return keys;
  }

  function type(hands: Hands, key: KeyEvent, { mostRepeats }: Style): WorldEvent[] {
    const events: WorldEvent[] = [];
    for (const held of hands.held) {
      if (held !== key && dice.chance(0.7)) events.push(...letGo(hands, held));
    }
    if (hands.held.includes(key) && dice.chance(0.35)) return [...events, ...letGo(hands, key)];
    // Where keys can be held, holding does the work of pressing again and again.
    const isRepeating = !hands.releases || dice.chance(hands.repeats ? 0.3 : 0.05);
    strike(events, hands, key, isRepeating ? 1 + dice.below(mostRepeats) : 1);
    if (hands.releases && dice.chance(0.2)) events.push(...letGo(hands, key));
    return events;
  }

  return {
    hasInput: devices.length > 0,
    hasFewMoves: onMouse === undefined,
    ...(hasKeys ? { keyboard } : {}),
    spell,
  };
}
