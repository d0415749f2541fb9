import { centerOf, findLabeled, press, release, type Image, type WorldEvent } from "big-bang-ts";

/** How far, in pixels, the ball may be from the paddle's middle before the player reacts. */
const SLACK = 10;

/** Plays as a person does, by looking at the screen: keeps the paddle under the ball. */
export function followBall(scene: Image): readonly WorldEvent[] {
  const [ball] = findLabeled(scene, "ball");
  const [paddle] = findLabeled(scene, "paddle");
  if (ball === undefined || paddle === undefined) return [];
  const gap = centerOf(ball).x - centerOf(paddle).x;
  if (gap > SLACK) return [release("left"), press("right")];
  if (gap < -SLACK) return [release("right"), press("left")];
  return [release("left"), release("right")];
}
