import { expect, test } from "vitest";
import * as bb from "../../src/index.ts";
import { evaluate } from "../../scripts/oracle/expression.ts";
import { generate } from "../../scripts/oracle/generate.ts";

const DOT = bb.circle(10, "solid", "red");
const PEN = bb.pen("red", 2, "solid", "round", "round");

test.each([
  [
    () => bb.circle(-1, "solid", "red"),
    "circle: expects a non-negative number as the radius, given -1",
  ],
  [
    () => bb.circle(5, "solid", "bleu"),
    'circle: expects a color name or a color(…) as the color, given "bleu". Did you mean "blue"?',
  ],
  [
    () => bb.square(5, "solid", "#ff0000"),
    'given "#ff0000". Write color(red, green, blue), each from 0 to 255.',
  ],
  [() => bb.square(5, "solid", "constructor"), "square: expects a color name"],
  [
    () => bb.square(5, "soild", "red"),
    'square: expects "solid", "outline" or a whole number from 0 to 255 as the mode, given "soild". Did you mean "solid"?',
  ],
  [
    () => bb.square(5, "solid", PEN),
    'square: expects "outline" as the mode that goes with a pen, given "solid"',
  ],
  [
    () => bb.color(0, 256, 0),
    "color: expects a whole number from 0 to 255 as the green part, given 256",
  ],
  [
    () => bb.pen("red", 1, "dots", "round", "round"),
    'as the pen\'s style, given "dots". Did you mean "dot"?',
  ],
  [
    () => bb.text(7, 12, "red"),
    "text: expects a string as the text, given 7. Write String(…) around a number.",
  ],
  [() => bb.placeImage(DOT, NaN, 0, DOT), "placeImage: expects a number as x, given NaN"],
  [() => bb.placeImage(DOT, 0, 0), "placeImage: expects an image as the scene, given undefined"],
  [() => bb.placeImage(Promise.resolve(DOT), 0, 0, DOT), "given a Promise (is an await missing?)"],
  [
    () => bb.crop(DOT, 0, 0, 5, 5),
    "crop: expects a number as x, given an image (20 × 20). The image comes last.",
  ],
  [() => bb.cropAlign(DOT, "left", "top", 5, 5), "The image comes last."],
  [() => bb.rotate(DOT, 90), "The image comes last."],
  [() => bb.scale(DOT, 2), "The image comes last."],
  [() => bb.scaleXY(DOT, 2, 2), "The image comes last."],
  [() => bb.colorFrame(DOT, "red"), "The image comes last."],
  [() => bb.label(DOT, "dot"), "The image comes last."],
  [() => bb.putPinhole(DOT, 1, 1), "The image comes last."],
  [() => bb.rotate(DOT, 45), "rotate: expects a number as the angle, given an image (20 × 20)"],
  [() => bb.beside([DOT, DOT]), "To pass a list's items, write ...list"],
  [() => bb.above(DOT, "dot"), 'above: expects an image as image number 2, given "dot"'],
  [() => bb.overlayAlign("top", "left", DOT, DOT), 'as the x place, given "top"'],
  [() => bb.besideAlign("pinhole", DOT, DOT), "Give it one with putPinhole or centerPinhole."],
  [() => bb.scaleXY(-1, 1, DOT), "To mirror an image, use flipHorizontal or flipVertical."],
  [() => bb.scale(1e200, bb.scale(1e200, DOT)), "scale: the image would be too large to measure"],
  [
    () => bb.placeImages([DOT], [], DOT),
    "placeImages: expects one posn for each image (1) as the posns, given []",
  ],
  [() => bb.polygon([bb.posn(0, 0)], "solid", "red"), "polygon: expects at least three posns"],
  [() => bb.starPolygon(9, 6, 2, "solid", "red"), "a number that shares no factor with 6"],
  [() => bb.regularPolygon(9, 1e9, "solid", "red"), "at most 100000"],
  [
    () => bb.triangleSSS(1, 1, 5, "solid", "red"),
    "triangleSSS: no triangle has the measures 1, 1, 5",
  ],
  [
    () => bb.triangleAAS(90, 90, 5, "solid", "red"),
    "triangleAAS: no triangle has the measures 90, 90, 5",
  ],
  [
    () => bb.colorListToBitmap(["red"], 2, 5),
    "colorListToBitmap: 2 × 5 pixels need 10 colors, given 1",
  ],
  [() => bb.freeze(5, DOT), "freeze: expects none, two or four numbers and then an image"],
])("a mistake is explained: %#", (mistake, words) => {
  expect(mistake).toThrow(bb.BigBangError);
  expect(mistake).toThrow(words);
});

test("every function names itself when any one argument is nonsense", () => {
  const calls = new Map(generate(1500, 7).map(([name, ...operands]) => [name, operands]));
  calls.delete("emptyImage");
  expect(calls.size).toBeGreaterThan(60);
  for (const [name, operands] of calls) {
    if (JSON.stringify(operands).includes('"pinhole"')) continue; // may be refused for its own reason
    const values = operands.map(evaluate);
    for (const index of values.keys()) {
      for (const nonsense of [null, NaN, {}, "nonsense"]) {
        const call = () => bb[name](...values.with(index, nonsense));
        expect(call, `argument ${index} of ${name}`).toThrow(
          new RegExp(`^${name}: expects .*, given `),
        );
      }
    }
  }
});
