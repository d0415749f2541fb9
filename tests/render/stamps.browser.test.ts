import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { bmpOfFlag, SVG_FLAGS } from "./picture-files.ts";

const open = useChromium({
  canvas: "src/render/paint/repaint/canvas.ts",
  stored: "src/render/stored/index.ts",
});

/** Runs in the page: how many shapes are drawn, stamps made and copies taken in the last of some frames. */
function countCalls() {
  const counts = { shapes: 0, made: 0, copies: 0 };
  const spy = ({ prototype }, name, count) => {
    const original = prototype[name];
    prototype[name] = function (...values) {
      counts[count] += 1;
      return original.apply(this, values);
    };
  };
  spy(CanvasRenderingContext2D, "fill", "shapes");
  spy(CanvasRenderingContext2D, "stroke", "shapes");
  spy(CanvasRenderingContext2D, "drawImage", "copies");
  spy(OffscreenCanvas, "transferToImageBitmap", "made");
  const figure = (paint = "red") =>
    bb.overlay(
      bb.circle(4, "solid", paint),
      bb.star(9, "outline", "navy"),
      bb.square(20, "solid", "gold"),
    );
  const kept = figure();
  const crowd =
    (count, imageOf, gap = 2) =>
    (frame) =>
      Array.from({ length: count }).reduce(
        (scene, _, n) => bb.placeImage(imageOf(n, frame), 150 + frame, 20 + n * gap, scene),
        bb.square(300, "solid", "white"),
      );
  const scenes = {
    kept: crowd(100, () => kept),
    rebuilt: crowd(100, () => figure()),
    posted: (frame) => stored.restoreImage(structuredClone(stored.storeImage(scenes.kept(frame)))),
    scaled: (frame) => bb.scale(0.5, scenes.kept(2 * frame)),
    lines: crowd(12, (n) => bb.text(`Line ${n} of a long page`, 14, "black"), 20),
    turning: crowd(100, (n, frame) => bb.rotate(n + frame, kept)),
    unalike: crowd(100, (n) => figure(bb.color(n, 0, 0))),
    score: crowd(1, (_, frame) => bb.text(`Score:${1000000 + frame}`, 14, "black")),
  };
  return Object.fromEntries(
    Object.entries(scenes).map(([name, sceneAt]) => {
      const sheet = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
      const painter = canvas.createPainter(sheet.getContext("2d"));
      for (const frame of [0, 1, 2]) {
        Object.assign(counts, { shapes: 0, made: 0, copies: 0 });
        painter.paint(sceneAt(frame), 1);
      }
      return [name, { ...counts }];
    }),
  );
}

test("what repeats is copied, however it was built, and what does not is never stamped", async () => {
  const { lines, turning, unalike, score, ...crowds } = await (
    await open()
  ).page.evaluate(countCalls);
  // A patched frame also copies its backdrop, once for each patch.
  for (const [name, { shapes, made, copies }] of Object.entries(crowds))
    expect([shapes, made, copies >= 100], name).toEqual([0, 0, true]);
  expect([lines.shapes, lines.made, lines.copies >= 12]).toEqual([0, 0, true]);
  for (const { shapes, made } of [turning, unalike])
    expect([shapes >= 200, made]).toEqual([true, 0]);
  expect([score.shapes, score.made]).toEqual([13, 0]);
});

/** Runs in the page: how far the ink of a stamped sprite is from that of the same sprite drawn alone. */
function measureShifts(ratio) {
  const side = Math.round(60 * ratio);
  const outline = bb.rectangle(20.4, 13.7, "outline", "black");
  const sprites = [
    bb.beside(bb.circle(6, "solid", "black"), bb.triangle(11, "solid", "black")),
    bb.overlay(outline, bb.ellipse(11.3, 9, "outline", "black")),
    bb.overlay(bb.rotate(20, bb.star(12, "outline", "black")), bb.circle(3, "solid", "black")),
    bb.text("Åjg_|", 15, "black"),
  ];
  const inkOf = (sprite, x, y, copies) => {
    // The other copies are out of sight, but they count.
    const others = Array.from({ length: copies }, () => bb.posn(-99, -99));
    const places = [bb.posn(x, y), ...others];
    const scene = bb.placeImages(
      places.map(() => sprite),
      places,
      bb.square(60, 0, "white"),
    );
    const sheet = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = sheet.getContext("2d");
    let isCopied = false;
    context.drawImage = (...values) => {
      isCopied = true;
      CanvasRenderingContext2D.prototype.drawImage.apply(context, values);
    };
    canvas.createPainter(context).paint(scene, ratio);
    const { data } = context.getImageData(0, 0, side, side);
    let [amount, across, down] = [0, 0, 0];
    for (let at = 0; at < side * side; at += 1) {
      amount += data[4 * at + 3];
      across += data[4 * at + 3] * (at % side);
      down += data[4 * at + 3] * Math.floor(at / side);
    }
    return { isCopied, amount, x: across / amount / ratio, y: down / amount / ratio };
  };
  return sprites.flatMap((sprite) =>
    Array.from({ length: 40 }, (_, n) => {
      const [x, y] = [28 + n * 0.0731, 31 - n * 0.0523];
      // A canvas itself rounds the top and bottom of a thin stroke of a letter, which moves the middle
      // of the ink. So small text is compared with itself at a nearby place, and the distance added.
      const isSmallText = ratio === 1 && sprite === sprites.at(-1);
      const nearY = isSmallText ? Math.round(4 * y) / 4 : y;
      const [alone, copied] = [inkOf(sprite, x, nearY, 0), inkOf(sprite, x, y, 9)];
      return {
        isCopied: copied.isCopied && !alone.isCopied,
        shift: Math.hypot(alone.x - copied.x, Math.abs(alone.y - copied.y) + Math.abs(nearY - y)),
        loss: Math.abs(1 - copied.amount / alone.amount),
      };
    }),
  );
}

test("a copy is within a quarter of a pixel of its place, thin outlines included", async () => {
  const { page } = await open();
  for (const ratio of [1, 1.1, 1.5, 2]) {
    const seen = await page.evaluate(measureShifts, ratio);
    expect(seen.every(({ isCopied }) => isCopied)).toBe(true);
    expect(Math.max(...seen.map(({ shift }) => shift)), `at ${ratio}`).toBeLessThan(0.25);
    expect(Math.max(...seen.map(({ loss }) => loss)), `at ${ratio}`).toBeLessThan(0.06);
  }
});

test("stamps are let go when too many have been made", async () => {
  const { page } = await open();
  const [made, isRemade] = await page.evaluate(() => {
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    let pixels = 0;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      pixels += this.width * this.height;
      return transferToImageBitmap.call(this);
    };
    const painter = canvas.createPainter(document.createElement("canvas").getContext("2d"));
    const show = (n) => {
      const ring = bb.circle(40, "solid", bb.color(n % 256, n >> 8, 0));
      painter.paint(bb.beside(...Array(6).fill(bb.overlay(ring, ring, ring))), 4);
    };
    for (let n = 0; n < 90; n += 1) show(n);
    const made = pixels;
    show(0);
    return [made, pixels > made];
  });
  expect([made > 8_000_000, isRemade]).toEqual([true, true]);
});

test("a page loads every type of file, draws pixel art alike as SVG, and orders Hebrew from the right", async () => {
  const { page } = await open();
  const files = [bmpOfFlag(8), ...Object.values(SVG_FLAGS).map((text) => Buffer.from(text))];
  const seen = await page.evaluate(
    async (encoded) => {
      const flag = bb.beside(bb.square(8, "solid", "red"), bb.square(8, "solid", "blue"));
      const images = await Promise.all(
        encoded.map((file) => bb.loadBitmap(`data:;base64,${file}`)),
      );
      const throughSvg = (image) =>
        bb.loadBitmap(`data:image/svg+xml,${encodeURIComponent(bb.toSvg(image))}`);
      const tile = bb.scale(2.3, bb.crop(0, 0, 8, 8, bb.pixelArt(images[0])));
      const tiles = bb.placeImage(
        bb.beside(tile, tile),
        25.5,
        20.25,
        bb.square(50, "solid", "black"),
      );
      const sheet = new OffscreenCanvas(5, 3);
      sheet.getContext("2d");
      const webp = await bb.loadBitmap(
        URL.createObjectURL(await sheet.convertToBlob({ type: "image/webp" })),
      );
      // The letter yod has far less ink than shin.
      const leansLeft = (image) => {
        const [width, colors] = [bb.imageWidth(image), bb.imageToColorList(image)];
        return (
          colors.reduce(
            (sum, { alpha }, at) => sum + alpha * Math.sign(width / 2 - (at % width)),
            0,
          ) > 0
        );
      };
      const words = ["ייי ששש", "ששש ייי"].map((line) => bb.text(line, 30, "black"));
      return {
        loaded: images.map((image) => bb.sameImage(image, flag)),
        webp: bb.imageWidth(webp),
        tiles: bb.sameImage(await throughSvg(tiles), tiles),
        leans: [...words, ...(await Promise.all(words.map(throughSvg)))].map(leansLeft),
      };
    },
    files.map((file) => file.toString("base64")),
  );
  expect(seen).toEqual({
    loaded: files.map(() => true),
    webp: 5,
    tiles: true,
    leans: [true, false, true, false],
  });
});
