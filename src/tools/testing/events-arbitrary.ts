import fc, { type Arbitrary } from "fast-check";
import { centerOf } from "../../math/box.ts";
import type { Posn } from "../../math/posn.ts";
import type { Source } from "../../world/event-kinds.ts";
import {
  load,
  mouse,
  press,
  release,
  ticks,
  type MouseAction,
  type WorldEvent,
} from "../../world/event.ts";
import type { KeyEvent } from "../../world/keys.ts";
import { join, leave, type SharedEvent } from "../../world/players/event.ts";
import { expectAnyProgram } from "../../world/players/expect.ts";
import {
  isShared,
  seenBy,
  type AnyProgram,
  type SharedProgram,
} from "../../world/players/program.ts";
import { NOBODY, type Seats } from "../../world/players/roster.ts";
import type { Program } from "../../world/program.ts";
import { savedTextOf } from "../../world/scene.ts";
import { initialWorld } from "../../world/step.ts";
import { stepOf } from "./play.ts";
import { ALL_KEYS } from "./player/keyboard.ts";
import { sourcesOf } from "./player/mover.ts";
import { inScene } from "./player/pointer.ts";
import { mendedPlay } from "./player/possible.ts";
import { joinsToStart, madeBy } from "./player/shared-mover.ts";
import { createTargetFinder, type Targets } from "./player/targets.ts";
import { samplePlay } from "./sample-play.ts";
import { tidy } from "./script.ts";

/** A few events that belong together, such as a click. */
type Move = readonly WorldEvent[];

const MOST_MOVES = 200;
const LONGEST_WAIT = 30;
const MOST_REPEATS = 8;
const STEPS_FOR_SAMPLING = 20_000;

/**
 * Lists of events that a person could produce with a program's keys, mouse and saved files, for properties of
 * your own. They stay so as they shrink.
 *
 * @example
 * ```ts
 * const counter = { initial: 0, onTick: (n: number) => n + 1, toDraw: () => emptyScene(9, 9) };
 * fc.assert(fc.property(eventsArbitrary(counter), (events) => simulate(counter, events) >= 0));
 * ```
 */
export function eventsArbitrary<W>(program: SharedProgram<W>): Arbitrary<readonly SharedEvent[]>;
export function eventsArbitrary<W>(program: Program<W>): Arbitrary<readonly WorldEvent[]>;
export function eventsArbitrary<W>(program: AnyProgram<W>): Arbitrary<readonly SharedEvent[]> {
  expectAnyProgram("eventsArbitrary", program);
  const own = seenBy(program);
  const joins = isShared(program) ? joinsToStart(NOBODY, program.players) : [];
  const firstWorld = (): W => joins.reduce(stepOf(program), initialWorld(own));
  const movesOf: Record<Source, () => Arbitrary<Move>> = {
    clock: () => fc.integer({ min: 1, max: LONGEST_WAIT }).map((count) => [ticks(count)]),
    keyboard: () => keyMoves(keysOf(program), program.onRelease !== undefined),
    mouse: () => mouseMoves(createTargetFinder(own, () => undefined)(firstWorld())),
    file: () =>
      fc
        .constantFrom(...samplePlay(program, STEPS_FOR_SAMPLING).worlds)
        .map((world) => [load(savedTextOf(own, world))]),
  };
  const ownMoves = [...sourcesOf(own)].map((source) => movesOf[source]());
  const moves: Arbitrary<readonly SharedEvent[]>[] = isShared(program)
    ? sharedMoves(program.players, ownMoves)
    : ownMoves;
  if (moves.length === 0) return fc.constant([]);
  return fc
    .array(fc.oneof(...moves), { maxLength: MOST_MOVES, size: "max" })
    .map((made) => tidy(mendedPlay(program, [...joins, ...made.flat()])));
}

/** Each move, by anyone, and now and then a join or a leave. Mending gives a newcomer a new number. */
function sharedMoves(
  { max }: Seats,
  moves: readonly Arbitrary<Move>[],
): Arbitrary<readonly SharedEvent[]>[] {
  const anyone = fc.integer({ min: 1, max });
  const change = fc.oneof(
    { arbitrary: anyone.map(join), weight: 3 },
    { arbitrary: anyone.map(leave), weight: 1 },
  );
  const named = moves.map((move) => fc.tuple(anyone, move).map((parts) => madeBy(...parts)));
  return [...named, ...named, change.map((event) => [event])];
}

/** The keys in `controls`, or else those that a short search finds to matter, or else all. */
function keysOf<W>(program: AnyProgram<W>): readonly KeyEvent[] {
  const listed = Object.keys(program.controls ?? {}) as KeyEvent[];
  const known = listed.length > 0 ? listed : samplePlay(program, STEPS_FOR_SAMPLING).keys;
  return known.length > 0 ? known : ALL_KEYS;
}

function keyMoves(keys: readonly KeyEvent[], hearsReleases: boolean): Arbitrary<Move> {
  const anyKey = fc.constantFrom(...keys);
  const tap = (key: KeyEvent): Move => (hearsReleases ? [press(key), release(key)] : [press(key)]);
  const repeated = fc
    .tuple(anyKey, fc.integer({ min: 1, max: MOST_REPEATS }))
    .map(([key, times]) => Array.from({ length: times }, () => tap(key)).flat());
  const halves = [anyKey.map((key) => [press(key)]), anyKey.map((key) => [release(key)])];
  const moves = [anyKey.map(tap), repeated, ...(hearsReleases ? halves : [])];
  return fc.oneof({ withCrossShrink: true }, ...moves);
}

function mouseMoves(targets: Targets): Arbitrary<Move> {
  const corner = inScene(targets, { x: targets.width, y: targets.height });
  const anywhere: Arbitrary<Posn> = fc.record({ x: fc.nat(corner.x), y: fc.nat(corner.y) });
  const onLabels = targets.labelled.map((boxes) =>
    fc.constantFrom(...boxes.map((box) => inScene(targets, centerOf(box)))),
  );
  const point = onLabels.length === 0 ? anywhere : fc.oneof(anywhere, fc.oneof(...onLabels));
  const actions = fc.constantFrom<readonly MouseAction[]>(
    ["move"],
    ["button-down"],
    ["button-down", "button-up"],
    ["drag"],
    ["drag", "button-up"],
    ["leave", "enter"],
  );
  return fc
    .tuple(actions, point)
    .map(([gesture, { x, y }]) => gesture.map((action) => mouse(x, y, action)));
}
