import type { Exercise } from "big-bang-ts/course";
import type { Player } from "big-bang-ts/together";
import fc from "fast-check";

interface Runner {
  readonly player: Player;
  readonly x: number;
  readonly foot: "left" | "right";
}

type Race = readonly Runner[];

const STEP = 10;

/** Races of one to four runners, whose numbers rise, often with gaps. */
const races: fc.Arbitrary<Race> = fc
  .uniqueArray(
    fc.record(
      {
        player: fc.integer({ min: 1, max: 5 }),
        x: fc.nat(5).map((steps) => steps * STEP),
        foot: fc.constantFrom("left", "right"),
      },
      { noNullPrototype: true },
    ),
    { selector: ({ player }) => player, minLength: 1, maxLength: 4 },
  )
  .map((race) => race.toSorted((a, b) => a.player - b.player));

const withAnyPlayer = fc.tuple(races, fc.integer({ min: 1, max: 5 }));
const withOwnPlayer = withAnyPlayer.filter(([race, player]) => playersOf(race).includes(player));

/** The numbers of those who are in a race. */
function playersOf(race: Race): readonly Player[] {
  return race.map(({ player }) => player);
}

/** The x of whichever of these runners is in front. */
function front(race: Race): number {
  return Math.max(0, ...race.map(({ x }) => x));
}

/** The x of this player's runner. */
function xOf(race: Race, player: Player): number {
  return front(race.filter((runner) => runner.player === player));
}

const behind: Exercise<[Race, Player], number> = {
  name: "behind",
  solution: (race, player) => front(race) - xOf(race, player),
  inputs: withOwnPlayer,
  faults: {
    "Try a race whose leader is not first in the list.": (race, player) =>
      Math.max(0, front(race.slice(0, 1)) - xOf(race, player)),
    "Try player 3 in a race that player 2 has left.": (race, player) =>
      front(race) - (race[player - 1]?.x ?? 0),
    "Try a player who is ahead of all the others.": (race, player) =>
      front(race.filter((runner) => runner.player !== player)) - xOf(race, player),
  },
};

/** A runner one step back, but not behind the start. */
function back(runner: Runner): Runner {
  return { ...runner, x: Math.max(0, runner.x - STEP) };
}

const trip: Exercise<[Race, Player], Race> = {
  name: "trip",
  solution: (race, player) =>
    race.map((runner) => (runner.player === player ? runner : back(runner))),
  inputs: withOwnPlayer,
  faults: {
    "Try a player whose own runner has left the start.": (race) => race.map(back),
    "Try player 3 in a race that player 2 has left.": (race, player) =>
      race.map((runner, index) => (index === player - 1 ? runner : back(runner))),
    "Try another runner who is still at the start.": (race, player) =>
      race.map((runner) => (runner.player === player ? runner : { ...runner, x: runner.x - STEP })),
  },
};

/** The first of these players with a higher number than this one, or else the first of all. */
function after(players: readonly Player[], player: Player): Player {
  return players.find((other) => other > player) ?? Math.min(...players);
}

const nextTurn: Exercise<[Race, Player], Player> = {
  name: "nextTurn",
  solution: (race, player) => after(playersOf(race), player),
  inputs: withAnyPlayer,
  faults: {
    "Try a race in which the next number is missing, and a higher one is not.": (race, player) =>
      playersOf(race).some((other) => other > player) ? player + 1 : after(playersOf(race), player),
    "Try the last player, in a race that player 1 has left.": (race, player) =>
      playersOf(race).find((other) => other > player) ?? 1,
    "Try a player who has left from the middle of the race.": (race, player) =>
      race[(playersOf(race).indexOf(player) + 1) % race.length]?.player ?? player,
  },
};

export default [behind, trip, nextTurn];
