// The items that students may see, and run on their own work.
import type { Item } from "big-bang-ts/course";
import { quits, showsHit, showsWin } from "./checks/endings.ts";
import { animatesHit, collectsItems, getsHarder, hasLives, playsAgain } from "./checks/extras.ts";
import {
  hasLabels,
  hopsOneLane,
  hopsSideways,
  startsInMiddle,
  staysOnScreen,
} from "./checks/toad.ts";
import { carsComeBack, comesFromSeed, lanesHaveCars, runsBothWays } from "./checks/traffic.ts";

const items: readonly Item[] = [
  { name: "Play: the toad and the cars have their labels", points: 4, judge: hasLabels },
  {
    name: "Play: the toad starts in the middle of the bottom lane",
    points: 4,
    judge: startsInMiddle,
  },
  { name: "Play: up and down move it one lane, at once", points: 8, judge: hopsOneLane },
  { name: "Play: left and right move it sideways", points: 5, judge: hopsSideways },
  { name: "Play: it never leaves the screen", points: 6, judge: staysOnScreen },
  {
    name: "Play: every traffic lane has a car, and the safe lanes none",
    points: 5,
    judge: lanesHaveCars,
  },
  { name: "Play: some lanes run the other way", points: 4, judge: runsBothWays },
  {
    name: "Play: a car that leaves one side comes back on the other",
    points: 7,
    judge: carsComeBack,
  },
  { name: "Play: places, speeds and colours come from the seed", points: 6, judge: comesFromSeed },
  { name: `Play: a hit shows "You've been hit"`, points: 7, judge: showsHit },
  { name: 'Play: the top lane shows "You win!"', points: 7, judge: showsWin },
  { name: 'Play: q shows "Game Over" at any time', points: 5, judge: quits },
  { name: "Extra: items to collect", points: 4, judge: collectsItems },
  { name: "Extra: an animation on a hit", points: 4, judge: animatesHit },
  { name: "Extra: several lives", points: 4, judge: hasLives },
  { name: "Extra: harder levels", points: 4, judge: getsHarder },
  { name: "Extra: playing again", points: 4, judge: playsAgain },
];

export default items;
