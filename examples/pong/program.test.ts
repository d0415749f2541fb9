import {
  centerOf,
  findLabeled,
  posn,
  press,
  release,
  sceneOf,
  silence,
  simulate,
  step,
  textsOf,
  ticks,
} from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { describe, expect, test } from "vitest";
import { waiting } from "./ball.ts";
import program from "./program.ts";
import * as sound from "./sound.ts";
import {
  BALL_RADIUS,
  HEIGHT,
  MIDDLE,
  PADDLE_HEIGHT,
  PADDLE_SPEED,
  PADDLE_X,
  SERVE_TICKS,
  SPEED_UP,
  TOP_SPEED,
  WIDTH,
  WINNING_SCORE,
} from "./world.ts";

const play = (from, ...events) => simulate(program, events, { from });
const textsFor = (world, player) => textsOf(sceneOf(program, world, player));

const ALONE = simulate(program, [join(1)]);
const BOTH = play(ALONE, join(2));
const rally = (x, y, dx, dy) => ({
  ...BOTH,
  ball: { kind: "flying", center: posn(x, y), velocity: posn(dx, dy) },
});

const OPEN = rally(200, 100, 4, 3);
const AT_THE_TOP = rally(200, BALL_RADIUS + 1, 4, -3);
const AT_THE_LEFT_PADDLE = rally(PADDLE_X.left + 15, MIDDLE.y, -4, 0);
const PAST_THE_RIGHT = rally(WIDTH + BALL_RADIUS - 1, 20, 4, 0);
const MATCH_POINT = { ...PAST_THE_RIGHT, left: { ...BOTH.left, score: WINNING_SCORE - 1 } };

describe("the players", () => {
  test("take the left paddle and then the right", () => {
    expect([ALONE.left.player, ALONE.right.player]).toEqual([1, "nobody"]);
    expect([BOTH.left.player, BOTH.right.player]).toEqual([1, 2]);
  });

  test("move their own paddles, for as long as they hold a key", () => {
    const world = play(
      BOTH,
      by(1, press("up")),
      by(2, press("down")),
      ticks(2),
      by(1, release("up")),
      ticks(3),
    );
    expect(world.left.y).toBe(MIDDLE.y - 2 * PADDLE_SPEED);
    expect(world.right.y).toBe(MIDDLE.y + 5 * PADDLE_SPEED);
  });

  test("cannot move a paddle off the court", () => {
    const world = play(BOTH, by(1, press("up")), by(2, press("down")), ticks(60));
    expect([world.left.y, world.right.y]).toEqual([PADDLE_HEIGHT / 2, HEIGHT - PADDLE_HEIGHT / 2]);
  });

  test("do not lose a point by leaving: the ball waits for the next to join", () => {
    const world = play(PAST_THE_RIGHT, leave(2), ticks(2 * SERVE_TICKS));
    expect([world.ball, world.left.score]).toEqual([waiting("right"), 0]);
    expect(textsFor(world, 1)).toContain("Waiting for another player");
    expect(play(world, join(3), ticks(SERVE_TICKS)).ball.kind).toBe("flying");
  });

  test("hand a paddle on with its score, and player 3 can move it", () => {
    const world = play(PAST_THE_RIGHT, ticks(1), leave(1), join(3), by(3, press("up")), ticks(1));
    expect(world.left).toMatchObject({ player: 3, score: 1, y: MIDDLE.y - PADDLE_SPEED });
    expect(world.right).toEqual(BOTH.right);
  });
});

describe("the ball", () => {
  const ballAfter = (world) => play(world, ticks(1)).ball;

  test("is served after its wait, at an angle that the seed picks", () => {
    const served = (seed) =>
      simulate(program, [join(1), join(2), ticks(SERVE_TICKS)], { seed }).ball;
    expect(play(BOTH, ticks(SERVE_TICKS - 1)).ball.kind).toBe("waiting");
    expect(served(1).velocity.x).toBeLessThan(0);
    expect(served(1)).not.toEqual(served(2));
  });

  test("flies straight, and bounces off the top", () => {
    expect(ballAfter(OPEN)).toEqual(rally(204, 103, 4, 3).ball);
    expect(ballAfter(AT_THE_TOP)).toEqual(rally(204, BALL_RADIUS, 4, 3).ball);
  });

  test("comes straight back off the middle of a paddle, faster, up to a limit", () => {
    expect(ballAfter(AT_THE_LEFT_PADDLE).velocity).toEqual(posn(4 + SPEED_UP, 0));
    expect(ballAfter(rally(PADDLE_X.right - 15, MIDDLE.y, TOP_SPEED, 0)).velocity).toEqual(
      posn(-TOP_SPEED, 0),
    );
  });

  test("goes steeply up off a paddle's upper tip", () => {
    const { velocity } = ballAfter(rally(PADDLE_X.left + 15, MIDDLE.y - PADDLE_HEIGHT / 2, -4, 0));
    expect(-velocity.y).toBeGreaterThan(velocity.x);
  });

  test("is not returned twice while it still touches the paddle", () => {
    expect(ballAfter(rally(PADDLE_X.left, MIDDLE.y, 4, 0)).velocity).toEqual(posn(4, 0));
  });

  test("scores for the other side when it goes out, and is served to the side that missed", () => {
    const world = play(PAST_THE_RIGHT, ticks(1));
    expect([world.left.score, world.right.score, world.ball]).toEqual([1, 0, waiting("right")]);
  });
});

describe("each player", () => {
  test("sees which paddle is theirs", () => {
    const ownX = (player) =>
      centerOf(findLabeled(sceneOf(program, OPEN, player), "own paddle")[0]).x;
    expect([ownX(1), ownX(2)]).toEqual([PADDLE_X.left, PADDLE_X.right]);
    expect(textsFor(OPEN, 1)).toEqual(expect.arrayContaining(["You", "Player 2"]));
    expect(textsFor(OPEN, 2)).toEqual(expect.arrayContaining(["You", "Player 1"]));
  });

  test("is told their own score first", () => {
    const world = play(PAST_THE_RIGHT, ticks(1));
    expect(program.describe(world, 1)).toBe("Your paddle is on the left. 1 to 0.");
    expect(program.describe(world, 2)).toBe("Your paddle is on the right. 0 to 1.");
  });

  test("gets their own ending", () => {
    const world = play(MATCH_POINT, ticks(1));
    expect(textsFor(world, 1)).toContain("You win");
    expect(textsFor(world, 2)).toContain("You lose");
    expect(program.describe(world, 2)).toBe("You lose, 0 to 5.");
  });

  test.each([
    ["a ball that waits", BOTH, silence, silence],
    ["a ball in the open", OPEN, silence, silence],
    ["a wall", AT_THE_TOP, sound.WALL, sound.WALL],
    ["a paddle", AT_THE_LEFT_PADDLE, sound.PADDLE, sound.PADDLE],
    ["a point", PAST_THE_RIGHT, sound.POINT_WON, sound.POINT_LOST],
    ["the last point", MATCH_POINT, sound.GAME_WON, sound.GAME_LOST],
  ])("hears %s", (_, world, ...expected) => {
    const after = step(program, world, ticks(1));
    expect([1, 2].map((player) => sound.hear(world, ticks(1), after, player))).toEqual(expected);
  });
});
