// A page cannot make the graphics card fail, so these do what Chromium then does: reset a context and send events.
import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium();

/** Runs in the page: starts a ball rolling over scenery, and remembers each context that could be lost. */
function startRolling() {
  window.contexts = new Set();
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, settings) {
      const context = getContext.call(this, kind, settings);
      if (!settings?.willReadFrequently) contexts.add(context);
      return context;
    };
  }
  const ball = bb.freeze(bb.circle(5, "solid", "red"));
  const scenery = bb.overlay(bb.star(60, "solid", "gold"), bb.emptyScene(200, 100));
  const toDraw = (x) => bb.placeImage(ball, x, 50, scenery);
  window.game = bb.bigBang({ initial: 80, onKey: (x) => x + 7, toDraw });
  window.roll = () => game.send(bb.press("a"));
  window.lose = (some, ...types) => {
    for (const context of some) context.reset();
    for (const type of types) for (const { canvas } of some) canvas.dispatchEvent(new Event(type));
  };
  window.isRight = () => {
    const parent = document.createElement("div");
    bb.bigBang({ initial: game.world(), toDraw }, { parent }).stop();
    return (
      parent.querySelector("canvas").toDataURL() === document.querySelector("canvas").toDataURL()
    );
  };
  roll();
}

test("the picture comes back by itself after a lost context, and goes on rightly", async () => {
  const { page } = await open();
  await page.evaluate(startRolling);
  const seen = await page.evaluate(() => {
    const all = [...contexts];
    lose(all, "contextlost");
    const whileLost = isRight();
    lose(all, "contextrestored");
    const restored = isRight();
    roll();
    return { whileLost, restored, later: isRight() };
  });
  expect(seen).toEqual({ whileLost: false, restored: true, later: true });
});

test("a game goes on rightly when only its hidden copy of the scenery is lost", async () => {
  const { page } = await open();
  await page.evaluate(startRolling);
  const seen = await page.evaluate(() => {
    const hidden = [...contexts].filter(({ canvas }) => !canvas.isConnected);
    lose(hidden, "contextlost", "contextrestored");
    return [hidden.length, (roll(), isRight()), (roll(), isRight())];
  });
  expect(seen).toEqual([1, true, true]);
});
