import { initialWorld, press, release, simulate, ticks } from "big-bang-ts";
import type { Program, WorldEvent } from "big-bang-ts";
import { breakout } from "../examples/breakout/program.ts";
import { outcomeOf, type World } from "../examples/breakout/world.ts";

/** One level of 60 bricks. It ignores the seed, so that the same keys always play the same game. */
export const BREAKOUT: Program<World> = {
  ...breakout({ rows: 6, columns: 10, levels: 1 }),
  onStart: (world) => world,
};

/** How far, in pixels, the ball strays from the paddle's middle before the player goes after it. */
const SLACK = 30;

/** The keys that go down or come up before each tick of a whole game, about six a second. */
export function inputOfGame(): readonly (readonly WorldEvent[])[] {
  const input: (readonly WorldEvent[])[] = [];
  let world = initialWorld(BREAKOUT);
  while (outcomeOf(world) === "playing") {
    const events = steer(world);
    input.push(events);
    world = simulate(BREAKOUT, [...events, ticks(1)], { from: world });
  }
  return input;
}

/** Holds a key until the paddle has caught up with the ball. */
function steer({ ball, paddle }: World): readonly WorldEvent[] {
  const gap = ball.kind === "flying" ? ball.center.x - paddle.x : 0;
  const [held] = paddle.keys;
  if (held === undefined) return Math.abs(gap) > SLACK ? [press(gap > 0 ? "right" : "left")] : [];
  return gap > 0 === (held === "right") ? [] : [release(held)];
}
