import {
  addPosn,
  checkExpect,
  circle,
  emptyScene,
  isEqual,
  label,
  makeSeed,
  overlay,
  placeImage,
  posn,
  text,
  textsOf,
  withRandom,
} from "big-bang-ts";
import type { Image, KeyEvent, Posn, Program, Seed } from "big-bang-ts";

/** A game of Worm. Places are counted in segments, from the top left. */
export interface World {
  readonly head: Posn;
  readonly tail: readonly Posn[]; // the segment behind the head comes first
  readonly heading: Posn; // one of HEADINGS
  readonly food: Posn;
  readonly seed: Seed;
}

const DIAMETER = 20;
const ACROSS = 20;

const HEADINGS: Partial<Record<KeyEvent, Posn>> = {
  left: posn(-1, 0),
  right: posn(1, 0),
  up: posn(0, -1),
  down: posn(0, 1),
};
const PLACES = Array.from({ length: ACROSS * ACROSS }, (_, n) =>
  posn(n % ACROSS, Math.floor(n / ACROSS)),
);

const BOX = emptyScene(ACROSS * DIAMETER, ACROSS * DIAMETER);
const HEAD = label("head", circle(DIAMETER / 2, "solid", "darkred"));
const TAIL = label("tail", circle(DIAMETER / 2, "solid", "red"));
const FOOD = label("food", circle(DIAMETER / 2, "solid", "green"));

const START: World = {
  head: posn(10, 10),
  tail: [],
  heading: posn(1, 0),
  food: posn(0, 0),
  seed: makeSeed(0),
};
const OUTSIDE: World = { ...START, head: posn(ACROSS, 3) };
const BITTEN: World = { ...START, tail: [posn(9, 10), START.head] };

const program: Program<World> = {
  initial: START,
  onStart: withNewFood,
  onTick: crawl,
  onKey: turn,
  toDraw: draw,
  stopWhen: isOver,
  lastScene: drawEnding,
  ticksPerSecond: 8,
};

export default program;

/** Moves the worm by one segment. If it finds the food there, the end of its tail stays put. */
function crawl(world: World): World {
  const head = addPosn(world.head, world.heading);
  const tail = [world.head, ...world.tail];
  return isEqual(head, world.food)
    ? withNewFood({ ...world, head, tail }, world.seed)
    : { ...world, head, tail: tail.slice(0, -1) };
}

checkExpect(crawl(START), { ...START, head: posn(11, 10) });
checkExpect(crawl({ ...START, food: posn(11, 10) }).tail, [START.head]);

/** Puts the food anywhere but under the head. */
function withNewFood(world: World, seed: Seed): World {
  const free = PLACES.filter((place) => !isEqual(place, world.head));
  const [food, next] = withRandom(seed, (random) => random.choice(free));
  return { ...world, food, seed: next };
}

checkExpect(isEqual(withNewFood(START, makeSeed(1)).food, START.head), false);

/** Heads the worm the way of an arrow key. */
function turn(world: World, key: KeyEvent): World {
  return { ...world, heading: HEADINGS[key] ?? world.heading };
}

checkExpect(turn(START, "up").heading, posn(0, -1));
checkExpect(turn(START, "x"), START);

/** Has the worm left the box, or run into its tail? */
function isOver(world: World): boolean {
  return isOutside(world.head) || world.tail.some((segment) => isEqual(segment, world.head));
}

checkExpect([isOver(START), isOver(OUTSIDE), isOver(BITTEN)], [false, true, true]);

/** Is this place beyond an edge of the box? */
function isOutside({ x, y }: Posn): boolean {
  return Math.min(x, y) < 0 || Math.max(x, y) >= ACROSS;
}

checkExpect([isOutside(posn(0, ACROSS - 1)), isOutside(posn(3, -1))], [false, true]);

/** Draws the worm and its food. */
function draw({ head, tail, food }: World): Image {
  const behind = tail.reduce((scene, at) => place(TAIL, at, scene), place(FOOD, food, BOX));
  return place(HEAD, head, behind);
}

checkExpect(draw(START), place(HEAD, START.head, place(FOOD, START.food, BOX)));

/** Puts an image on a scene, at a place that is counted in segments. */
function place(image: Image, { x, y }: Posn, scene: Image): Image {
  return placeImage(image, (x + 0.5) * DIAMETER, (y + 0.5) * DIAMETER, scene);
}

checkExpect(place(FOOD, posn(0, 1), BOX), placeImage(FOOD, 10, 30, BOX));

/** Says how the game ended, over its last scene. */
function drawEnding(world: World): Image {
  const words = isOutside(world.head) ? "worm hit border" : "worm hit itself";
  return overlay(text(words, 30, "black"), draw(world));
}

checkExpect(textsOf(drawEnding(OUTSIDE)), ["worm hit border"]);
checkExpect(textsOf(drawEnding(BITTEN)), ["worm hit itself"]);
