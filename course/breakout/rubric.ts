// The items that students may see, and run on their own work.
import type { Item } from "big-bang-ts/course";
import { hasLabels, neverCrashes } from "./checks/basics.ts";
import { bricksBreak } from "./checks/bricks.ts";
import { gameIsLost, gameIsWon } from "./checks/endings.ts";
import { bricksShowDamage, hasLevels, hasScore, makesAnySize } from "./checks/extras.ts";
import { ballIsServed, missCostsLife } from "./checks/lives.ts";
import { paddleMoves, paddleReturns, paddleStays } from "./checks/paddle.ts";
import { ceilingReturns, wallsReturn } from "./checks/walls.ts";

const items: readonly Item[] = [
  { name: "Play: the scene has its four labels", points: 4, judge: hasLabels },
  { name: "Play: left and right move the paddle", points: 6, judge: paddleMoves },
  { name: "Play: the paddle never leaves the screen", points: 5, judge: paddleStays },
  { name: "Play: each ball is served without a key press", points: 5, judge: ballIsServed },
  { name: "Play: the ball bounces off the side walls", points: 5, judge: wallsReturn },
  { name: "Play: the ball bounces off the ceiling", points: 5, judge: ceilingReturns },
  { name: "Play: the ball bounces off the paddle", points: 6, judge: paddleReturns },
  { name: "Play: bricks break when they are hit", points: 6, judge: bricksBreak },
  { name: "Play: a fallen ball costs one life", points: 6, judge: missCostsLife },
  { name: 'Play: with no lives left it stops on "You lose"', points: 6, judge: gameIsLost },
  { name: 'Play: with no bricks left it stops on "You win"', points: 6, judge: gameIsWon },
  { name: "Play: no handler crashes", points: 5, judge: neverCrashes },
  { name: "Extra: bricks have health, and show their damage", points: 5, judge: bricksShowDamage },
  { name: "Extra: a score", points: 2, judge: hasScore },
  { name: "Extra: a finite list of levels", points: 3, judge: hasLevels },
  { name: "Extra: breakout({ rows, columns, lives })", points: 5, judge: makesAnySize },
];

export default items;
