// Waves of invaders, with held keys, chance and no `controls`. It never stops: it sits on its losing screen.
import {
  clamp,
  emptyScene,
  holdKey,
  isHeld,
  makeSeed,
  noKeys,
  placeImage,
  releaseKey,
  square,
  withRandom,
  type HeldKeys,
  type Image,
  type KeyEvent,
  type Posn,
  type Seed,
} from "big-bang-ts";
import { DRAWS, REPEATS, RETURNS, type Subject } from "../format.ts";

interface World {
  readonly phase: "playing" | "lost";
  readonly ship: number;
  readonly keys: HeldKeys;
  readonly shots: readonly Posn[];
  readonly invaders: readonly Posn[];
  readonly wave: number;
  readonly seed: Seed;
}

export const FAULTS = {
  "a fourth shot fits in the air": "at most three shots fly",
  "one seed in fifty starts an invader off screen": "invaders stay on screen",
  "no color for the fourth wave": DRAWS,
  "the fifth wave is never returned": RETURNS,
  "the third wave counts in a variable outside the world": REPEATS,
} as const;

type Fault = keyof typeof FAULTS;

const SIZE = 300;
const COLORS = ["red", "orange", "green"];

export function make(fault?: Fault): Subject<World> {
  let spawned = 0;

  function withWave(world: World, wave: number): World {
    const last =
      wave === 1 && fault === "one seed in fifty starts an invader off screen" ? SIZE + 1 : SIZE;
    const isCounted =
      wave === 3 && fault === "the third wave counts in a variable outside the world";
    const y = isCounted ? ++spawned % 7 : 0;
    const [invaders, seed] = withRandom(world.seed, (random) =>
      Array.from({ length: 6 }, () => ({ x: random.int(0, last), y })),
    );
    return { ...world, wave, invaders, seed };
  }

  function onTick(world: World): World {
    if (world.phase === "lost") return world;
    const push = Number(isHeld(world.keys, "d")) - Number(isHeld(world.keys, "a"));
    const meet = (shot: Posn, invader: Posn): boolean =>
      Math.abs(shot.x - invader.x) < 14 && Math.abs(shot.y - invader.y) < 14;
    const invaders = world.invaders
      .filter((invader) => !world.shots.some((shot) => meet(shot, invader)))
      .map(({ x, y }) => ({ x, y: y + 0.3 }));
    const shots = world.shots.filter(({ y }) => y > 0).map(({ x, y }) => ({ x, y: y - 12 }));
    const phase = invaders.some(({ y }) => y > SIZE) ? "lost" : "playing";
    const next = {
      ...world,
      phase,
      shots,
      invaders,
      ship: clamp(world.ship + 5 * push, 0, SIZE),
    } as const;
    if (invaders.length > 0) return next;
    if (world.wave === 4 && fault === "the fifth wave is never returned") return undefined as never;
    return withWave(next, world.wave + 1);
  }

  function onKey(world: World, key: KeyEvent): World {
    if (key !== " ") return { ...world, keys: holdKey(world.keys, key) };
    const isFull = world.shots.length >= (fault === "a fourth shot fits in the air" ? 4 : 3);
    return isFull ? world : { ...world, shots: [...world.shots, { x: world.ship, y: SIZE }] };
  }

  function toDraw({ invaders, wave }: World): Image {
    const index = fault === "no color for the fourth wave" ? wave - 1 : wave % COLORS.length;
    const invader = square(20, "solid", COLORS[index] as string);
    return invaders.reduce(
      (scene, { x, y }) => placeImage(invader, x, y, scene),
      emptyScene(SIZE, SIZE),
    );
  }

  return {
    program: {
      initial: {
        phase: "playing",
        ship: 150,
        keys: noKeys,
        shots: [],
        invaders: [],
        wave: 1,
        seed: makeSeed(0),
      },
      onStart: (world, seed) => withWave({ ...world, seed }, 1),
      onRelease: (world, key) => ({ ...world, keys: releaseKey(world.keys, key) }),
      onTick,
      onKey,
      toDraw,
    },
    properties: {
      always: {
        "at most three shots fly": ({ shots }) => shots.length <= 3,
        "invaders stay on screen": ({ invaders }) => invaders.every(({ x }) => x <= SIZE),
      },
    },
  };
}
