import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { parseTrace, replay, sceneOf, serializeTrace, textsOf } from "big-bang-ts";
import { autoplay } from "big-bang-ts/testing";
import { followBall } from "../../examples/breakout/player.ts";
import breakout from "../../examples/breakout/program.ts";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium({ example: "examples/breakout/program.ts" });

test("real keys play Breakout to You lose, and its trace gives the same world in Node", async () => {
  const { page, errors } = await open();
  await page.evaluate(() => void (window.game = bb.bigBang(example.default)));
  const paddle = () => page.evaluate(() => game.world().paddle.x);
  await page.keyboard.down("ArrowRight");
  await expect.poll(paddle).toBeGreaterThan(500);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(paddle).toBeLessThan(100);

  const [world, file] = await page.evaluate(async () => [
    await game.done,
    bb.serializeTrace(game.trace()),
  ]);
  expect(await page.textContent("[aria-live]")).toContain("You lose");
  const trace = parseTrace(file);
  expect(trace._tag === "Right" && replay(breakout, trace.right)).toEqual(right(world));
  expect(errors).toEqual([]);
});

test("a win that was recorded in Node replays to You win in the page", async () => {
  const win = autoplay(breakout, followBall, { maxTicks: 100_000 });
  const { page } = await open();
  const world = await page.evaluate((file) => {
    const { seed, events } = bb.parseTrace(file).right;
    const game = bb.bigBang(example.default, { seed });
    // Sent from a subscriber, the events queue up, and only the last world is drawn.
    const unsubscribe = game.subscribe(() => (unsubscribe(), events.slice(1).forEach(game.send)));
    game.send(events[0]);
    return game.done;
  }, serializeTrace(win));
  expect(await page.textContent("[aria-live]")).toContain("You win");
  expect(replay(breakout, win)).toEqual(right(world));
  expect(textsOf(sceneOf(breakout, world))).toContain("You win");
});
