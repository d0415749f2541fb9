import * as bb from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { summaryOf } from "../../src/tools/grader/sandbox/inside/scene-summary.ts";
import { submissionOf } from "./in-process.ts";

const DOT = bb.label("dot", bb.square(4, "solid", "red"));
const walker = {
  initial: 0,
  onTick: (x) => x + 1,
  onKey: (x, key) => (key === "x" ? undefined : 100),
  toDraw: (x) => bb.placeImage(DOT, x, 10, bb.emptyScene(600, 20)),
  stopWhen: (x) => x >= 500,
};
const start = () => submissionOf({ default: walker }).start();

test("a play gives a frame for each step, up to the one that stops the game", async () => {
  const frames = await (await start()).play([bb.ticks(900)]);
  expect(frames.map((frame) => frame.find("dot").left + 2)).toEqual(
    Array.from({ length: 500 }, (_, n) => n + 1),
  );
  expect(frames.at(-1)).toMatchObject({ isStopped: true, tick: 500, width: 600 });
});

test("a part that the last scene leaves out is found where the game ended", async () => {
  const lastScene = () => bb.label("words", bb.text("Home", 20, "black"));
  const endOf = async (fields) =>
    (await submissionOf({ default: { ...walker, lastScene, ...fields } }).start()).after([
      bb.ticks(900),
    ]);
  const end = await endOf({});
  expect([end.find("dot").left, end.find("words").left]).toEqual([498, 0]);
  expect([end.labeled("dot"), end.texts]).toEqual([[], ["Home"]]);
  expect(() => end.find("flag")).toThrow('missing the label "flag"');

  const undrawn = await endOf({ toDraw: (x) => (x < 500 ? walker.toDraw(x) : x.no.such) });
  expect(undrawn.texts).toEqual(["Home"]);
  expect(() => undrawn.find("dot")).toThrow('missing the label "dot"');
});

test("a rubric can go back to any frame and play on differently", async () => {
  const frames = await (await start()).play([bb.ticks(300)]);
  expect((await frames[9].after([bb.press("a"), bb.ticks(1)])).find("dot").left).toBe(99);
  expect((await frames[249].after([bb.ticks(1)])).find("dot").left).toBe(249);
});

test("a crash is a failure in the library's words, at the last good frame", async () => {
  const failure = await (await start()).play([bb.ticks(3), bb.press("x")]).catch((error) => error);
  expect(failure.message).toContain('onKey returned nothing on the key "x"');
  expect(failure.frame.tick).toBe(3);
});

test("the grader reads any scene as findLabeled and textsOf do", () => {
  const size = fc.integer({ min: 1, max: 30 });
  const { image } = fc.letrec((tie) => ({
    image: fc.oneof(
      { maxDepth: 5, depthSize: "large" },
      size.map((n) => bb.label("a", bb.text(String(n), n, "red"))),
      tie("image").map((inner) => bb.label("a", inner)),
      tie("image").map(bb.flipVertical),
      fc
        .tuple(fc.constantFrom(bb.scale, bb.rotate), size, tie("image"))
        .map(([f, n, inner]) => f(n, inner)),
      fc
        .tuple(fc.constantFrom(bb.beside, bb.above, bb.overlay), tie("image"), tie("image"))
        .map(([f, a, b]) => f(a, b)),
      fc.tuple(tie("image"), size, size, tie("image")).map((args) => bb.placeImage(...args)),
    ),
  }));
  fc.assert(
    fc.property(image, (scene) => {
      const { labels, texts } = summaryOf(scene, false);
      const boxes = bb.findLabeled(scene, "a").flatMap((b) => [b.left, b.top, b.width, b.height]);
      expect(labels.get("a")).toEqual(boxes.map((n) => expect.closeTo(n, 4)));
      expect(texts).toEqual(bb.textsOf(scene));
    }),
  );
});

test("a brick that touches another of its colour is a shape of its own", async () => {
  const brick = bb.label("brick", bb.rectangle(40, 10, "solid", "red"));
  const wall = { initial: 0, toDraw: () => bb.beside(brick, brick) };
  const frame = await submissionOf({ default: wall }).start();
  expect(frame.labeled("brick")).toHaveLength(2);
  for (const box of frame.labeled("brick")) {
    expect(await frame.shapesIn(box)).toMatchObject([{ box }]);
  }
});
