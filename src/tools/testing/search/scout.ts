import { TICK, type WorldEvent } from "../../../world/event.ts";
import { idleHands } from "../player/hands.ts";
import type { Style } from "../player/style.ts";
import { createArchive, type Archive, type Sighting } from "./archive.ts";
import { spendEffort, weighStep } from "./budget.ts";
import { scriptOf } from "./play.ts";
import type { Quest } from "./quest.ts";
import type { Script } from "../script.ts";
import { isPlaying, markPosition, perform, positionOf, walkFrom, type Walk } from "./walker.ts";

/** Plays on from where it is sent, and tells the archive what it sees on the way. */
export interface Scout<W> {
  readonly archive: Archive<W>;
  /** Begins a new play. */
  readonly begin: () => Sighting<W>;
  readonly play: (from: Sighting<W>, style: Style) => Sighting<W>;
  readonly follow: (from: Sighting<W>, events: readonly WorldEvent[]) => Sighting<W>;
  /** Ticks until the deadlines that are open have been met, however little budget is left. */
  readonly settle: (from: Sighting<W>) => Sighting<W>;
  /** Is this a place to go on from? */
  readonly isOpen: (sighting: Sighting<W>) => boolean;
  /** Has its last play found what the referee is looking for? */
  readonly hasFound: () => boolean;
  readonly lastScript: () => Script<W>;
  /** How many steps had been taken when it last saw anything new. */
  readonly lastNews: () => number;
}

/** Five hours of play, and a world that has grown far beyond its start, are more than enough. */
const DEEPEST = 500_000;
const MOST_GROWTH = 4000;
/** Reading a world costs about as much as a step for every so many of its parts. */
const PARTS_PER_STEP = 400;
const LOOKS_PER_WEIGHING = 16;
const STEPS_PER_LOOK_WHILE_WAITING = 40;

/** Makes a scout, and the archive that it reports to. */
export function createScout<W>(quest: Quest<W>): Scout<W> {
  const { program, referee, player, budget, dice } = quest;
  const archive = createArchive(dice, program.onTick !== undefined, quest.progress);
  const hands = idleHands(program);
  const unborn = { world: program.initial, status: "playing", waits: [], hands } as const;
  let walk: Walk<W> = walkFrom({ ...unborn, origin: { seed: 0 }, history: undefined, depth: 0 });
  let [looks, lastNews, largestStart] = [0, 0, 0];

  function isOpen({ position, reading }: Omit<Sighting<W>, "novelty">): boolean {
    const isModest = position.depth < DEEPEST && reading.size <= 2 * largestStart + MOST_GROWTH;
    return isPlaying(position) && isModest;
  }

  function look(last: Sighting<W> | undefined): Sighting<W> {
    const from = walk.mark;
    const position = markPosition(walk);
    const reading = archive.read(position);
    if (last === undefined) largestStart = Math.max(largestStart, reading.size);
    else if (looks++ < LOOKS_PER_WEIGHING || looks % LOOKS_PER_WEIGHING === 0) {
      weighStep(budget, walk.previous, walk.world, reading.size);
    }
    spendEffort(budget, reading.size / PARTS_PER_STEP);
    // A step that changed nothing tells nothing about which measures change.
    const before = last?.position.world === position.world ? undefined : last?.reading;
    const novelty = archive.offer(position, reading, before, isOpen({ position, reading }));
    if (novelty !== "known") lastNews = budget.steps;
    quest.review?.(from, position, novelty);
    return { position, reading, novelty };
  }

  function begin(): Sighting<W> {
    const origin = quest.nextOrigin();
    // Should the first world be at fault, this is the play to blame.
    walk = walkFrom({ ...unborn, origin, history: undefined, depth: 0 });
    walk = walkFrom({ ...walk.mark, ...referee.begin(origin) });
    return look(undefined);
  }

  function play(from: Sighting<W>, style: Style): Sighting<W> {
    walk = walkFrom(from.position);
    const move = player.spell(style);
    const end = budget.steps + 1 + dice.below(style.steps);
    let last = from;
    // The count of moves ends a spell whose events take no steps, as ticks(0) does.
    for (let moves = 0; moves < style.steps && budget.steps < end && canGoOn(); moves++) {
      for (const event of move(walk.world, walk.hands)) {
        perform(walk, event, referee, budget);
        if (walk.steps >= style.stepsPerLook && walk.world !== last.position.world) {
          last = look(last);
        }
      }
    }
    return walk.steps > 0 ? look(last) : last;
  }

  function follow(from: Sighting<W>, events: readonly WorldEvent[]): Sighting<W> {
    walk = walkFrom(from.position);
    for (const event of events) perform(walk, event, referee, budget);
    return look(from);
  }

  function settle(from: Sighting<W>): Sighting<W> {
    walk = walkFrom(from.position);
    let last = from;
    for (let owed = referee.ticksOwed(walk); owed > 0 && isPlaying(walk); owed--) {
      budget.left = Math.max(budget.left, budget.price);
      perform(walk, TICK, referee, budget);
      if (referee.ticksOwed(walk) === 0) break;
      if (walk.steps >= STEPS_PER_LOOK_WHILE_WAITING) last = look(last);
    }
    return walk.steps > 0 ? look(last) : last;
  }

  function canGoOn(): boolean {
    return isPlaying(walk) && budget.left > 0;
  }

  return {
    archive,
    begin,
    play,
    follow,
    settle,
    isOpen,
    hasFound: () => walk.status === "found",
    lastScript: () => scriptOf(positionOf(walk)),
    lastNews: () => lastNews,
  };
}
