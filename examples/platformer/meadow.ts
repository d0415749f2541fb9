import type { Level } from "./level.ts";

/** The level that the game starts with. No enemy can reach the start, so there is time to look. */
export const MEADOW: Level = {
  start: { x: 60, y: 360 },
  platforms: [
    { left: 20, top: 360, width: 100 },
    { left: 200, top: 340, width: 180 },
    { left: 470, top: 350, width: 100 },
    { left: 620, top: 280, width: 160 },
    { left: 460, top: 200, width: 100 },
    { left: 220, top: 180, width: 160 },
    { left: 40, top: 220, width: 100 },
  ],
  goals: [
    { x: 290, y: 270, moves: false },
    { x: 740, y: 410, moves: false },
    { x: 750, y: 220, moves: false },
    { x: 510, y: 160, moves: false },
    { x: 70, y: 180, moves: false },
    { x: 560, y: 80, moves: true },
  ],
  enemies: [
    { x: 340, y: 340 },
    { x: 700, y: 280 },
    { x: 260, y: 180 },
    { x: 600, y: 440 },
  ],
};
