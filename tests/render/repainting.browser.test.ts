import fc from "fast-check";
import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { animations } from "./animations.ts";

const open = useChromium({
  expressions: "scripts/oracle/expression.ts",
  canvas: "src/render/paint/repaint/canvas.ts",
});

/** Runs in the page: plays frames on one canvas, and compares each with a fresh painter's picture. */
function compareWithFullRepaints([json, pixelRatio]) {
  const [width, height] = [Math.round(301 * pixelRatio), Math.round(263 * pixelRatio)];
  const newContext = () =>
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  const pixelsOf = (context) =>
    new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  const [played, fresh] = [newContext(), newContext()];
  const painter = canvas.createPainter(played);
  let largest;
  for (const name of ["clearRect", "fillRect", "drawImage"]) {
    played[name] = (...values) => {
      const unit = played.getTransform().a;
      largest = Math.max(largest, values.at(-1) * values.at(-2) * unit * unit);
      fresh[name].apply(played, values);
    };
  }
  return JSON.parse(json).map(({ scene, times }) => {
    const image = expressions.evaluate(scene);
    largest = 0;
    for (let time = 0; time < times; time += 1) painter.paint(bb.label("again", image), pixelRatio);
    fresh.reset();
    canvas.createPainter(fresh).paint(image, pixelRatio);
    const [actual, expected] = [pixelsOf(played), pixelsOf(fresh)];
    let at = 0;
    while (at < actual.length && actual[at] === expected[at]) at += 1;
    const where = `(${at % width}, ${Math.floor(at / width)})`;
    return {
      isPartial: largest > 0 && largest < (width * height) / 2,
      fault:
        at < actual.length &&
        `${where} is ${actual[at].toString(16)}, not ${expected[at].toString(16)}`,
    };
  });
}

test.each([1, 1.5, 2])(
  "at pixel ratio %s, every frame has exactly the pixels of a full repaint",
  async (pixelRatio) => {
    const { page } = await open();
    const seen = [];
    await fc.assert(
      fc.asyncProperty(animations, async (frames) => {
        const results = await page.evaluate(compareWithFullRepaints, [
          JSON.stringify(frames),
          pixelRatio,
        ]);
        seen.push(...results);
        expect(results.map(({ fault }) => fault).filter(Boolean)).toEqual([]);
      }),
      { numRuns: 120 },
    );
    expect(seen.filter(({ isPartial }) => isPartial).length).toBeGreaterThan(seen.length / 3);
  },
);
