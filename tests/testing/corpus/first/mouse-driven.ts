// Dragging twelve small coins into a jar, on a large table. The coins are a linked list.
import {
  circle,
  distance,
  emptyScene,
  label,
  placeImage,
  square,
  type Image,
  type MouseAction,
  type Posn,
} from "big-bang-ts";
import { NAN, THROWS, type Subject } from "../format.ts";

type Coins = { readonly first: Posn; readonly rest: Coins } | null;

interface World {
  readonly coins: Coins;
  readonly isHolding: boolean;
  readonly saved: number;
}

export const FAULTS = {
  "a coin can be dragged off the table": "the coin stays on the table",
  "a click on the very middle of a coin divides by zero": NAN,
  "a crash when the last coin is saved": THROWS,
  "the tenth coin counts twice": "no coin is made or lost",
} as const;

type Fault = keyof typeof FAULTS;

const [WIDTH, HEIGHT, RADIUS, COUNT] = [900, 700, 6, 12];
const JAR = { x: 840, y: 60 };

const pileOf = (count: number): Coins =>
  count === 0
    ? null
    : { first: { x: 50 + 61 * count, y: 200 + ((count * 137) % 400) }, rest: pileOf(count - 1) };
const lengthOf = (coins: Coins): number => (coins === null ? 0 : 1 + lengthOf(coins.rest));
const isOnTable = ({ x, y }: Posn): boolean => x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;

export function make(fault?: Fault): Subject<World> {
  function onMouse(world: World, x: number, y: number, action: MouseAction): World {
    if (world.coins === null) return world;
    const { first, rest } = world.coins;
    const gap = distance(first, { x, y });
    if (action === "button-down" && gap <= RADIUS) {
      const nudge =
        fault === "a click on the very middle of a coin divides by zero" ? (x - first.x) / gap : 0;
      return {
        ...world,
        isHolding: true,
        coins: { first: { ...first, x: first.x + nudge }, rest },
      };
    }
    if (!world.isHolding) return world;
    if (action === "drag") {
      const mayGo = isOnTable({ x, y }) || fault === "a coin can be dragged off the table";
      return mayGo ? { ...world, coins: { first: { x, y }, rest } } : world;
    }
    if (distance(first, JAR) > 15) return { ...world, isHolding: false };
    if (rest === null && fault === "a crash when the last coin is saved")
      throw new TypeError("No coin is next");
    const worth = world.saved === 9 && fault === "the tenth coin counts twice" ? 2 : 1;
    return { coins: rest, isHolding: false, saved: world.saved + worth };
  }

  function toDraw({ coins }: World): Image {
    const table = placeImage(
      label("jar", square(30, "solid", "gray")),
      JAR.x,
      JAR.y,
      emptyScene(WIDTH, HEIGHT),
    );
    if (coins === null) return table;
    return placeImage(
      label("coin", circle(RADIUS, "solid", "gold")),
      coins.first.x,
      coins.first.y,
      table,
    );
  }

  return {
    program: { initial: { coins: pileOf(COUNT), isHolding: false, saved: 0 }, onMouse, toDraw },
    properties: {
      always: {
        "the coin stays on the table": ({ coins }) =>
          coins === null ||
          (coins.first.x > -2 && coins.first.x < WIDTH + 2 && isOnTable({ ...coins.first, x: 0 })),
        "no coin is made or lost": ({ coins, saved }) => lengthOf(coins) + saved === COUNT,
      },
    },
  };
}
