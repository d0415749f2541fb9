// Pushing three crates onto their marks. It has no clock, and keeps the crates in a Set of strings.
import { emptyScene, placeImage, square, type Image, type KeyEvent } from "big-bang-ts";
import { MUTATES, THROWS, type Subject } from "../format.ts";

interface World {
  readonly porter: readonly [number, number];
  readonly crates: ReadonlySet<string>;
  readonly moves: number;
}

export const FAULTS = {
  "one crate can be pushed into another": "no crate is lost",
  "a crash when the puzzle is solved": THROWS,
  "the Set is changed in place once two crates are home": MUTATES,
} as const;

type Fault = keyof typeof FAULTS;

// prettier-ignore
const ROOM = [
  "########",
  "#   #  #",
  "#     .#",
  "# ##  .#",
  "#     .#",
  "#   #  #",
  "########",
];

const STEPS: Partial<Record<KeyEvent, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const cellOf = (crate: string): readonly number[] => crate.split(",").map(Number);
const floorAt = ([x = 0, y = 0]: readonly number[]): string => ROOM[y]?.[x] ?? "#";
const countHome = ({ crates }: World): number =>
  [...crates].filter((crate) => floorAt(cellOf(crate)) === ".").length;

export function make(fault?: Fault): Subject<World> {
  function onKey(world: World, key: KeyEvent): World {
    const [dx, dy] = STEPS[key] ?? [0, 0];
    const porter = [world.porter[0] + dx, world.porter[1] + dy] as const;
    const beyond = [porter[0] + dx, porter[1] + dy];
    const moved = { ...world, porter, moves: world.moves + 1 };
    if (!(key in STEPS) || floorAt(porter) === "#") return world;
    if (!world.crates.has(porter.join())) return moved;
    const isBlocked =
      world.crates.has(beyond.join()) && fault !== "one crate can be pushed into another";
    if (isBlocked || floorAt(beyond) === "#") return world;
    const isInPlace =
      fault === "the Set is changed in place once two crates are home" && countHome(world) === 2;
    const crates = isInPlace ? (world.crates as Set<string>) : new Set(world.crates);
    crates.delete(porter.join());
    const pushed = { ...moved, crates: crates.add(beyond.join()) };
    if (fault === "a crash when the puzzle is solved" && countHome(pushed) === 3) {
      throw new RangeError("There is no next room");
    }
    return pushed;
  }

  function toDraw({ porter: [x, y] }: World): Image {
    return placeImage(square(20, "solid", "blue"), 20 * x, 20 * y, emptyScene(160, 140));
  }

  const initial: World = { porter: [1, 1], crates: new Set(["2,2", "2,4", "4,3"]), moves: 0 };
  return {
    program: { initial, onKey, toDraw, stopWhen: (world) => countHome(world) === 3 },
    properties: { always: { "no crate is lost": ({ crates }) => crates.size === 3 } },
  };
}
