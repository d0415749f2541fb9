import fc, { type Arbitrary } from "fast-check";
import { isContainer, isRecord } from "../../values/parts.ts";
import { expectAnyProgram } from "../../world/players/expect.ts";
import { seenBy, type AnyProgram, type SharedProgram } from "../../world/players/program.ts";
import type { Program } from "../../world/program.ts";
import { checkedWorld } from "../../world/step.ts";
import { samplePlay, type PlaySample } from "./sample-play.ts";
import { directionOf } from "./search/trend.ts";

/** A change to one part of a world, by an amount from 0 (none) to 1. */
type Nudge<W> = (world: W, amount: number) => W;

const STEPS_FOR_SAMPLING = 60_000;
const MOST_NUDGES = 3;
const AMOUNTS = 32;
/** A number that only rises may be raised by this many times what play raised it, and this much more. */
const [REACH, LEAST_REACH] = [2, 4];

/** The arbitraries that were made here, and the worlds that they changed. */
const nearby = /* @__PURE__ */ new WeakSet();

/**
 * Worlds that play reaches, and others near them, such as the last brick of a later level. Play may
 * not reach one of those, so each must pass the program's `checkWith`.
 *
 * @example
 * ```ts
 * const onTick = (world: { fuel: number }) => ({ fuel: Math.max(0, world.fuel - 1) });
 * const lamp = { initial: { fuel: 50 }, onTick, toDraw: () => emptyScene(9, 9) };
 * fc.assert(fc.property(worldsArbitrary(lamp), (world) => onTick(world).fuel <= world.fuel));
 * ```
 */
export function worldsArbitrary<W>(program: SharedProgram<W>): Arbitrary<W>;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- a union would leave a handler's parameters untyped
export function worldsArbitrary<W>(program: Program<W>): Arbitrary<W>;
export function worldsArbitrary<W>(program: AnyProgram<W>): Arbitrary<W> {
  expectAnyProgram("worldsArbitrary", program);
  const { worlds, measures } = samplePlay(program, STEPS_FOR_SAMPLING);
  const nudges = measures.flatMap((measure) => nudgesFor<W>(measure));
  const anyNudge = fc.tuple(
    fc.noBias(fc.nat(Math.max(0, nudges.length - 1))),
    fc.integer({ min: 1, max: AMOUNTS }),
  );

  /** A change that the program refuses is left out, so there is no filter to starve. */
  function nudged(world: W, [index, amount]: readonly [number, number]): W {
    try {
      const changed = checkedWorld(
        seenBy(program),
        nudges[index]?.(world, amount / AMOUNTS) ?? world,
        "It",
      );
      if (changed !== world && isContainer(changed)) nearby.add(changed);
      return changed;
    } catch {
      return world;
    }
  }

  const arbitrary = fc
    .tuple(fc.array(anyNudge, { maxLength: MOST_NUDGES }), fc.noBias(fc.nat(worlds.length - 1)))
    .map(([changes, index]) => changes.reduce<W>(nudged, worlds[index] as W));
  nearby.add(arbitrary);
  return arbitrary;
}

/** Might `worldsArbitrary` have made this world up? A number cannot be marked, so its arbitrary answers for it. */
export function mayBeUnreachable(world: unknown, arbitrary: object | undefined): boolean {
  return isContainer(world) ? nearby.has(world) : world !== undefined && isFromPlay(arbitrary);
}

/** Did `worldsArbitrary` make this arbitrary? */
export function isFromPlay(arbitrary: object | undefined): boolean {
  return arbitrary !== undefined && nearby.has(arbitrary);
}

/** The ways to push a measure further the way that play was seen to move it. */
function nudgesFor<W>({ path, kind, trend }: PlaySample<W>["measures"][number]): Nudge<W>[] {
  const { least, greatest, isWhole, rises, falls } = trend;
  if (path.includes("[") || rises + falls === 0) return [];
  const names = path === "" ? [] : path.split(".");
  const at = (change: (part: unknown, amount: number) => unknown): Nudge<W>[] => [
    (world, amount) => changedAt(world, names, (part) => change(part, amount)) as W,
  ];
  if (kind === "length" && directionOf(trend) < 0) {
    return at((list, amount) => {
      if (!Array.isArray(list) || list.length < 2) return list;
      // Half of the cuts leave one item.
      const kept = Math.max(1, Math.floor(list.length * (1 - 2 * amount)));
      const first = Math.floor(amount * AMOUNTS) % (list.length - kept + 1);
      return list.slice(first, first + kept) as unknown;
    });
  }
  if (kind !== "number") return [];
  const direction = directionOf(trend);
  const top =
    direction > 0 && falls === 0
      ? greatest + Math.max(isWhole ? LEAST_REACH : 0, REACH * (greatest - least))
      : greatest;
  return at((number, amount) => {
    if (typeof number !== "number") return number;
    const [from, to] = direction === 0 ? [least, greatest] : [number, direction > 0 ? top : least];
    const value = from + (to - from) * amount;
    return isWhole ? Math.round(value) + 0 : value;
  });
}

/** A copy of a value with one field changed, or the value itself if it has no such field. */
function changedAt(
  value: unknown,
  [name, ...rest]: readonly string[],
  change: (part: unknown) => unknown,
): unknown {
  if (name === undefined) return change(value);
  if (!isContainer(value) || !isRecord(value) || !Object.hasOwn(value, name)) return value;
  const old: unknown = Reflect.get(value, name);
  const part = changedAt(old, rest, change);
  if (part === old) return value;
  return Object.assign(Object.create(Object.getPrototypeOf(value) as object | null), value, {
    [name]: part,
  });
}
