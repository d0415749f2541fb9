import { expect, onTestFinished, test } from "vitest";
import { evaluate } from "../../scripts/oracle/expression.ts";
import { onPaper } from "../../scripts/oracle/paper.ts";
import { MOST_STRAYS, strayPixels } from "../../scripts/oracle/stray-pixels.ts";
import * as bb from "../../src/index.ts";
import { pixelsOf } from "../../src/render/paint/canvas/pixels.ts";

import { launchFirefox, visitInFirefox } from "../support/firefox.ts";
import { serveBundle } from "../support/serve-bundle.ts";
import { useChromium } from "../support/use-chromium.ts";
import { bundleOf } from "./bundle-of.ts";
import { readCases } from "./cases.ts";

const open = useChromium({
  expressions: "scripts/oracle/expression.ts",
  paper: "scripts/oracle/paper.ts",
  canvas: "src/render/paint/repaint/canvas.ts",
  bitmap: "src/render/bitmap.ts",
});

const STYLED = ["textFont", "Quay <&> é", 22, "navy", false, "modern", "italic", "bold", true];
const CASES = [
  ...readCases("image-cases.jsonl"),
  ...readCases("image-edge-cases.jsonl"),
  { id: "text", expr: ["text", "Score: 120\nLives: 3", 18, "black"] },
  { id: "turned text", expr: ["rotate", 30, ["flipHorizontal", STYLED]] },
];

/** Runs in the page: draws each case on a canvas, directly or from its SVG, and gives the pixels. */
async function drawAll([cases, interpreter]) {
  const { evaluate } = window.expressions;
  const { onPaper } = window.paper;
  const { createPainter } = window.canvas;
  const { asCharacters } = window.bitmap;
  const drawn = [];
  for (const expr of cases) {
    const image = onPaper(evaluate(expr));
    const [width, height] = [window.bb.imageWidth(image), window.bb.imageHeight(image)];
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
      "2d",
    );
    if (interpreter === "canvas") createPainter(context).paint(image, 1);
    else {
      const svg = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(window.bb.toSvg(image))}`,
      });
      await svg.decode();
      context.drawImage(svg, 0, 0);
    }
    drawn.push({
      width,
      height,
      data: btoa(asCharacters(context.getImageData(0, 0, width, height).data)),
    });
  }
  return drawn;
}

test.each(["canvas", "SVG"])(
  "Chromium's %s matches the pixels in Node, for every case",
  async (interpreter) => {
    const { page } = await open();
    const drawn = await page.evaluate(drawAll, [CASES.map(({ expr }) => expr), interpreter]);
    const differing = CASES.flatMap(({ id, expr }, index) => {
      const [inNode, { width, height, data }] = [pixelsOf(onPaper(evaluate(expr))), drawn[index]];
      expect([width, height], id).toEqual([inNode.width, inNode.height]);
      const strays = strayPixels(inNode, { width, height, data: Buffer.from(data, "base64") });
      return strays > MOST_STRAYS ? [`${id}: ${strays}`] : [];
    });
    expect(differing).toEqual([]);
  },
);

test("a text has the same size in Node, Chromium and Firefox", async () => {
  const samples = ["You win!", "AVATAR fi", "← ♥ 日本語 🐸 👨‍👩‍👧", "Łódź\nДа", "e\u0301"];
  const measure = (words, library = window.bb) =>
    words.flatMap((string) =>
      [9, 17, 48].flatMap((size) =>
        [
          library.text(string, size, "red"),
          library.rotate(
            33,
            library.textFont(string, size, "red", false, "modern", "italic", "bold", false),
          ),
        ].map((image) => [image.width, image.height]),
      ),
    );
  const [firefox, site] = await Promise.all([launchFirefox(), serveBundle()]);
  onTestFinished(() => Promise.all([firefox.close(), site.close()]));
  const tab = await visitInFirefox(firefox, site.url);
  expect(await (await open()).page.evaluate(measure, samples)).toEqual(measure(samples, bb));
  expect(await tab.evaluate(measure, samples)).toEqual(measure(samples, bb));
});

test("a character that the font lacks still draws, inside its own width", async () => {
  const { page } = await open();
  const [inside, outside] = await page.evaluate(() => {
    const { beside, crop, imageToColorList, square, text } = window.bb;
    const row = beside(text("←♥", 20, "black"), square(20, 0, "black"));
    return [crop(0, 0, 40, 24, row), crop(41, 0, 19, 24, row)].map((part) =>
      imageToColorList(part).some(({ alpha }) => alpha > 0),
    );
  });
  expect([inside, outside]).toEqual([true, false]);
});

test("the painter clears the last scene, clips to the new one's box, and repaints after forget", async () => {
  const { page } = await open();
  const seen = await page.evaluate(() => {
    const { createPainter } = window.canvas;
    const { square, pen } = window.bb;
    const context = Object.assign(document.createElement("canvas"), {
      width: 80,
      height: 80,
    }).getContext("2d");
    const alphas = () => [1, 20, 39, 40, 70].map((x) => context.getImageData(x, 20, 1, 1).data[3]);
    const painter = createPainter(context);
    const ring = square(20, "outline", pen("red", 8, "solid", "butt", "miter"));
    painter.paint(square(40, "solid", "blue"), 2);
    painter.paint(ring, 2);
    const first = alphas();
    context.canvas.width = 80;
    painter.forget();
    painter.paint(ring, 2);
    return [first, alphas()];
  });
  expect(seen).toEqual([
    [255, 0, 255, 0, 0],
    [255, 0, 255, 0, 0],
  ]);
});

test("a worker can load a bitmap, freeze and read pixels, and a failed load names the address", async () => {
  const { page } = await open();
  const code = await bundleOf(
    "circle, freeze, loadBitmap, sameImage, toPng",
    `const ball = freeze(circle(9, "solid", "red"));
    const loaded = await loadBitmap(URL.createObjectURL(new Blob([await toPng(ball)])));
    const failure = await loadBitmap("${page.url()}index.html").catch((error) => error.message);
    postMessage([sameImage(loaded, ball), failure]);`,
  );
  const answer = await page.evaluate((source) => {
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(script, { type: "module" });
    return new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
    );
  }, code);
  expect(answer).toEqual([
    true,
    `loadBitmap: cannot load "${page.url()}index.html": it is not a PNG, JPEG, GIF, WebP, BMP or SVG file`,
  ]);
});
