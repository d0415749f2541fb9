import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { seconds, songs, titles } from "../inputs.ts";
import type { Song } from "../starter/program.ts";

type Titles = readonly string[];

function atLeast(playlist: readonly Song[], least: number): Titles {
  return playlist.filter((song) => song.seconds >= least).map((song) => song.title);
}

export const longTitles: Exercise<[readonly Song[], number], Titles> = {
  name: "longTitles",
  solution: atLeast,
  inputs: fc.tuple(songs, seconds),
  faults: {
    "Try a song that is too short.": (playlist) => atLeast(playlist, 0),
    "Try a song of exactly that length.": (playlist, least) => atLeast(playlist, least + 1),
    "Try two different songs that are long enough.": (playlist, least) =>
      atLeast(playlist, least).toReversed(),
    "Try a long song after a short one.": (playlist, least) => {
      const short = playlist.findIndex((song) => song.seconds < least);
      return atLeast(short < 0 ? playlist : playlist.slice(0, short), least);
    },
  },
};

function unrepeated(list: Titles): Titles {
  return list.filter((title, place) => title !== list[place - 1]);
}

/** Skips a repeat, and does not compare it with what follows. */
function byPairs(list: Titles): Titles {
  const [first, second] = list;
  if (first === undefined) return [];
  return [first, ...byPairs(list.slice(first === second ? 2 : 1))];
}

function onlyAtTheStart(list: Titles): Titles {
  return list.length > 1 && list[0] === list[1] ? onlyAtTheStart(list.slice(1)) : list;
}

export const withoutRepeats: Exercise<[Titles], Titles> = {
  name: "withoutRepeats",
  solution: unrepeated,
  inputs: fc.tuple(titles),
  faults: {
    "Try a title that comes back after another.": (list) => [...new Set(list)],
    "Try the same title three times running.": byPairs,
    "Try a repeat that is not at the start.": onlyAtTheStart,
  },
};

/** Takes turns until a list runs out, and then goes on with `rest` of the two. */
function turns(mine: Titles, yours: Titles, rest: (mine: Titles, yours: Titles) => Titles): Titles {
  const [[myFirst, ...myRest], [yourFirst, ...yourRest]] = [mine, yours];
  if (myFirst === undefined || yourFirst === undefined) return rest(mine, yours);
  return [myFirst, yourFirst, ...turns(myRest, yourRest, rest)];
}

function appended(mine: Titles, yours: Titles): Titles {
  return [...mine, ...yours];
}

export const takeTurns: Exercise<[Titles, Titles], Titles> = {
  name: "takeTurns",
  solution: (mine, yours) => turns(mine, yours, appended),
  inputs: fc.tuple(titles, titles),
  faults: {
    "Try two lists of several different titles.": appended,
    "Try lists that start with different titles.": (mine, yours) => turns(yours, mine, appended),
    "Try a longer list of mine.": (mine, yours) => turns(mine, yours, (_, rest) => rest),
    "Try a longer list of yours.": (mine, yours) => turns(mine, yours, (rest) => rest),
  },
};
