// The picture of examples/breakout as plain shapes, for the peers. It covers the first level.
import type { Brick, World } from "../../../examples/breakout/world.ts";
import { HEIGHT, PADDLE_TOP, WIDTH } from "../../../examples/breakout/world.ts";

/** What a peer has to be able to draw. Colours are `#rrggbb` or `#rrggbbaa`. */
export interface Pencil {
  box(color: string, left: number, top: number, width: number, height: number): void;
  disc(color: string, x: number, y: number, radius: number): void;
  /** `corners` are x and y by turns, from (left, top). */
  polygon(color: string, left: number, top: number, corners: readonly number[]): void;
  write(color: string, left: number, baseline: number, words: string, font: Font): void;
}

export interface Font {
  readonly size: number;
  readonly weight: "normal" | "bold";
}

const [NIGHT, WHITE, MIST, SHINE] = ["#11132c", "#f5f6ff", "#a0a8d6", "#ffffff5a"];
const [RED, BLUE] = ["#ff5c74", "#48b0ff"];
const RAINBOW = [RED, "#ff9848", "#ffd454", "#4ad68c", BLUE, "#a07eff"];
const SCORE_FONT: Font = { size: 18, weight: "bold" };
const LEVEL_FONT: Font = { size: 16, weight: "normal" };
const CRACK = [3, 0, 8, 0, 5, 6, 11, 11, 5, 20, 7, 12, 0, 7];
const FAR_HILLS = hills([70, 120, 84, 150, 96, 60, 128, 90, 136]);
const NEAR_HILLS = hills([64, 40, 72, 48, 30, 66, 44, 76, 50, 36, 58]);

export function drawBreakout(pencil: Pencil, { bricks, paddle, ball, score, lives }: World): void {
  pencil.box(NIGHT, 0, 0, WIDTH, HEIGHT);
  for (let n = 0; n < 18; n += 1) {
    pencil.box(SHINE, ((n * 247 + 31) % WIDTH) - 1, 51 + ((n * n * 89) % 331), 2, 2);
  }
  pencil.polygon("#191c3e", 0, HEIGHT, FAR_HILLS);
  pencil.polygon("#222652", 0, HEIGHT, NEAR_HILLS);
  // In three passes, so that the colour seldom changes.
  for (const { row, left, top } of bricks)
    pencil.box(RAINBOW[row] ?? RED, left + 1, top + 1, 58, 20);
  for (const { left, top } of bricks) pencil.box(SHINE, left + 1, top + 1, 58, 4);
  for (const brick of bricks) if (brick.strength > 1) drawDamage(pencil, brick);
  pencil.disc(BLUE, paddle.x - 42, PADDLE_TOP + 6, 6);
  pencil.disc(BLUE, paddle.x + 42, PADDLE_TOP + 6, 6);
  pencil.box(BLUE, paddle.x - 42, PADDLE_TOP, 84, 12);
  pencil.box(WHITE, paddle.x - 32, PADDLE_TOP, 64, 12);
  pencil.write(WHITE, 22, 33, `Score ${score}`, SCORE_FONT);
  pencil.write(MIST, 279, 32, "Level 1 of 1", LEVEL_FONT);
  for (let n = 0; n < lives; n += 1) pencil.disc(RED, WIDTH - 28 - 18 * n, 26, 6);
  if (ball.kind === "flying") pencil.disc(WHITE, ball.center.x, ball.center.y, 7);
}

function drawDamage(pencil: Pencil, { left, top, health, strength }: Brick): void {
  if (health === strength) pencil.box(WHITE, left + 24, top + 8, 12, 6);
  else pencil.polygon(NIGHT, left + 24.5, top + 1, CRACK);
}

function hills(heights: readonly number[]): readonly number[] {
  const ridge = heights.flatMap((height, n) => [(n * WIDTH) / (heights.length - 1), -height]);
  return [...ridge, WIDTH, 0, 0, 0];
}
