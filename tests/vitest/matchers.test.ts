import "big-bang-ts/vitest";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import {
  beside,
  circle,
  emptyScene,
  overlay,
  parseTrace,
  placeImage,
  rectangle,
  square,
  text,
  ticks,
} from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import { afterAll, describe, expect, test } from "vitest";
import { decodePng } from "../../src/tools/vitest/decode-png.ts";
import { toMatchImageSnapshot } from "../../src/tools/vitest/snapshot.ts";

const red = square(10, "solid", "red");
const at = (x, y, image = circle(8, "solid", "red")) =>
  placeImage(image, x, y, emptyScene(100, 60));

function messageOf(run) {
  try {
    run();
  } catch (error) {
    return error.message;
  }
  throw new Error("Nothing was thrown");
}

const fileIn = (message, role) => readFileSync(new RegExp(`^${role}: (.*)$`, "m").exec(message)[1]);
const mismatch = (actual, expected) => messageOf(() => expect(actual).toDrawLike(expected));

test("toEqual and toDrawLike go by looks, however deep the image lies", () => {
  const wide = rectangle(20, 10, "solid", "red");
  expect(beside(red, red)).toDrawLike(wide);
  expect({ art: [beside(red, red)] }).toEqual({ art: [wide] });
  expect({ art: [red] }).not.toEqual({ art: [square(10, "solid", "blue")] });
  expect(red).not.toDrawLike(wide);
});

describe("a mismatch", () => {
  test("gives both sizes", () => {
    expect(mismatch(red, beside(red, red))).toContain(
      "Size: it is 10 × 10, but 20 × 10 was expected.",
    );
  });

  test("gives the place and the colours", () => {
    const message = mismatch(at(30, 20, red), at(30, 20, square(10, "solid", "blue")));
    expect(message).toContain(
      "Place: 100 pixels differ, within the 10 × 10 box whose top left is (25, 15).",
    );
    expect(message).toContain("Color: most often it is red where blue was expected.");
  });

  test.each([
    [at(33, 20), "3 pixels too far right."],
    [at(70, 19), "40 pixels too far right and 1 pixel too far up."],
  ])("says how far something has moved: %#", (actual, words) => {
    expect(mismatch(actual, at(30, 20))).toContain(words);
  });

  test("says how far a plain block has moved, though it overlaps where it should be", () => {
    expect(mismatch(at(30, 22, red), at(30, 20, red))).toContain("2 pixels too far down.");
  });

  test("quotes a text that differs", () => {
    const sign = (words) => overlay(text(words, 12, "black"), emptyScene(100, 60));
    expect(mismatch(sign("You lose"), sign("You win"))).toContain(
      'it says "You lose" where "You win"',
    );
  });

  test("leaves both pictures and their difference", () => {
    const message = mismatch(beside(red, red), beside(red, square(10, "solid", "blue")));
    const lastPixel = (role) => [...decodePng(fileIn(message, role)).data.slice(-4)];
    expect(["Actual", "Expected", "Difference"].map(lastPixel)).toEqual([
      [255, 0, 0, 255],
      [0, 0, 255, 255],
      [255, 0, 255, 255],
    ]);
  });

  test("with something that is no image is refused, also under not", () => {
    expect(() => expect(3).not.toDrawLike(red)).toThrow(
      "expects an image as the actual value, given 3",
    );
  });
});

describe("toMatchImageSnapshot", () => {
  const folder = mkdtempSync(join(tmpdir(), "snapshots-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  let attempts = 0;

  /** Runs the matcher as a new attempt at the test with this name would. */
  function match(name, image, snapshotUpdateState) {
    const task = { fullTestName: name, result: { retryCount: attempts++ } };
    const state = {
      testPath: join(folder, "a.test.ts"),
      task,
      snapshotState: { snapshotUpdateState },
    };
    return toMatchImageSnapshot.call(state, image);
  }

  test("passes on the picture kept beside this file", () => {
    expect(beside(red, square(10, 128, "blue"))).toMatchImageSnapshot();
  });

  test("writes a new snapshot, holds to it, and takes another only when told to update", () => {
    expect(match("ball", at(30, 20), "new").pass).toBe(true);
    expect(match("ball", at(30, 20), "none").pass).toBe(true);
    expect(match("ball", at(35, 20), "new").message()).toContain("5 pixels too far right");
    expect(match("ball", at(35, 20), "all").pass).toBe(true);
    expect(match("ball", at(30, 20), "new").pass).toBe(false);
  });

  test("fails in CI without a snapshot, and leaves a damaged one as it is", () => {
    const message = match("lost", red, "none").message();
    expect(message).toContain("is missing");
    match("lost", red, "new");
    const [, path] = /snapshot (.*) is missing/.exec(message);
    writeFileSync(path, "not a picture");
    expect(match("lost", red, "new").message()).toContain("it is not a PNG file");
    expect(readFileSync(path, "utf8")).toBe("not a picture");
  });

  test("reads a snapshot that another program has saved", () => {
    const canvas = createCanvas(40, 40);
    const context = canvas.getContext("2d");
    for (let n = 0; n < 1600; n++) {
      const [x, y] = [n % 40, Math.floor(n / 40)];
      context.fillStyle = `rgb(${x * 6}, ${(x * y) % 256}, ${(y * y * 7 + x) % 256})`;
      context.fillRect(x, y, 1, 1);
    }
    expect([...decodePng(canvas.toBuffer("image/png")).data]).toEqual([
      ...context.getImageData(0, 0, 40, 40).data,
    ]);
  });
});

test("a failed checkProgram leaves its trace, and the last scene that could be drawn", () => {
  const program = { initial: 3, onTick: (n) => n - 2, toDraw: (n) => square(n, "solid", "red") };
  const message = messageOf(() => checkProgram(program));
  expect(parseTrace(String(fileIn(message, "Trace"))).right.events).toEqual([ticks(2)]);
  expect(decodePng(fileIn(message, "Picture")).width).toBe(1);
});
