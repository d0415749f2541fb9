// Scenes that change a little at a time, as plain data, so that a test can send them to a page.
import fc from "fast-check";

const size = fc.oneof(
  fc.integer({ min: 1, max: 24 }),
  fc.integer({ min: 0, max: 999 }).map((n) => n / 17),
);
const place = fc.oneof(
  fc.integer({ min: -10, max: 310 }),
  fc.integer({ min: -130, max: 4000 }).map((n) => n / 13),
);
const nudge = fc.constantFrom(0, 0.01, 0.5, -1 / 3, 1, -2, 7.25);
const angle = fc.oneof(fc.constantFrom(90, 180), fc.integer({ min: -359, max: 359 }));
const color = fc.constantFrom(
  "red",
  "navy",
  "gold",
  ["color", 0, 128, 0, 100],
  ["color", 9, 0, 99, 3],
);
const call = (name, ...operands) => fc.tuple(fc.constant(name), ...operands);
const oneOf = fc.constantFrom;

const pen = call(
  "pen",
  color,
  oneOf(0, 1, 2, 5, 14),
  oneOf("solid", "solid", "dot", "long-dash"),
  oneOf("round", "butt", "projecting"),
  oneOf("miter", "miter", "round", "bevel"),
);
const ink = fc.oneof(
  fc.tuple(oneOf("solid", "solid", 128, "outline"), color),
  fc.tuple(oneOf("outline"), pen),
);
const inked = (name, ...operands) =>
  fc.tuple(call(name, ...operands), ink).map(([shape, paint]) => [...shape, ...paint]);

const words = oneOf(
  "Score 10",
  "Score 11",
  "Åjg|",
  "two\nlines",
  "A line of text that is long enough to stamp",
  "←♥🐸",
  `Z${"\u0302\u0329".repeat(9)}`,
);
const lettering = [
  oneOf(false),
  oneOf("default", "modern"),
  oneOf("normal", "italic"),
  oneOf("bold"),
];

const shapes = fc.oneof(
  call("rectangle", size, size, oneOf("solid"), color),
  inked("rectangle", size, size),
  inked("circle", size),
  inked("ellipse", size, size),
  inked("isoscelesTriangle", size, oneOf(13, 20, 90)),
  inked("star", size),
  inked("wedge", size, oneOf(15, 200)),
  call("line", size, size, pen),
  call("text", words, oneOf(7, 15, 22.5), color),
  call("textFont", words, oneOf(12), color, ...lettering, fc.boolean()),
  call("freeze", call("triangle", oneOf(5, 16), oneOf("solid"), color)),
);

const tile = oneOf("red", "red", "navy", ["color", 0, 128, 0, 100]);
const boards = fc
  .tuple(
    oneOf(4, 5, 6.5),
    fc.array(fc.array(tile, { minLength: 6, maxLength: 6 }), { maxLength: 4 }),
  )
  .map(([side, rows]) => [
    "above",
    ...rows.map((row) => ["beside", ...row.map((paint) => ["square", side, "solid", paint])]),
  ]);

const { image } = fc.letrec((tie) => ({
  image: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: shapes, weight: 7 },
    boards,
    call("rotate", angle, tie("image")),
    call("scaleXY", oneOf(0.3, 1, 1.7), oneOf(0.5, 2), tie("image")),
    call("pixelArt", call("scale", oneOf(1, 2.5), tie("image"))),
    call("flipHorizontal", tie("image")),
    call("crop", oneOf(0), oneOf(0), size, size, tie("image")),
    call("beside", tie("image"), tie("image")),
    call("overlay", tie("image"), tie("image")),
    call("placeImage", tie("image"), size, size, tie("image")),
  ),
}));

const SIZE = [301, 263];
const grounds = oneOf(
  ["emptyScene", ...SIZE],
  ["rectangle", ...SIZE, "solid", "transparent"],
  ["ellipse", ...SIZE, 100, "navy"],
  ["rectangle", 280.5, 250, "solid", "gold"],
  ["putPinhole", 40, 50, ["emptyScene", ...SIZE, "gray"]],
);

const thing = fc.record({ image, x: place, y: place });
const which = fc.nat(99);

/** An edit takes a list of things, from back to front, to the next frame's. */
const edit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(which, nudge, nudge).map(
      ([n, dx, dy]) =>
        (things) =>
          things.map((t, at) =>
            at === n % things.length ? { ...t, x: t.x + dx, y: t.y + dy } : t,
          ),
    ),
  },
  fc.tuple(which, image).map(
    ([n, image]) =>
      (things) =>
        things.map((t, at) => (at === n % things.length ? { ...t, image } : t)),
  ),
  fc.tuple(which, oneOf("navy", "gold")).map(
    ([n, to]) =>
      (things) =>
        things.map((t, at) =>
          at === n % things.length ? JSON.parse(JSON.stringify(t).replaceAll("red", to)) : t,
        ),
  ),
  // Enough copies of one thing to be stamped: in a row, as tiles are, or scattered.
  fc.tuple(which, oneOf(7, 26), oneOf(8, 3.37)).map(
    ([n, count, gap]) =>
      (things) =>
        things.flatMap((t, at) =>
          at === n % things.length && things.length < 60
            ? Array.from({ length: count }, (_, copy) => ({ ...t, x: t.x + copy * gap }))
            : [t],
        ),
  ),
  fc.tuple(which, thing).map(
    ([n, added]) =>
      (things) =>
        things.toSpliced(n % (things.length + 1), 0, added),
  ),
  which.map((n) => (things) => things.filter((_, at) => at !== n % things.length)),
  which.map((n) => (things) => [
    ...things.filter((_, at) => at !== n % things.length),
    ...things.filter((_, at) => at === n % things.length),
  ]),
);

/** A frame is shown `times` times over, which gives a painter time to settle on what keeps still. */
const change = fc.record({
  edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
  times: fc.oneof({ weight: 30, arbitrary: oneOf(1) }, oneOf(130)),
  ground: fc.oneof({ weight: 20, arbitrary: oneOf(undefined) }, grounds),
});

/** Lists of `{ scene, times }`, where a scene is an expression for scripts/oracle/expression.ts. */
export const animations = fc
  .tuple(
    grounds,
    fc.oneof(fc.array(thing, { maxLength: 12 }), fc.array(thing, { maxLength: 60, size: "max" })),
    fc.array(change, { minLength: 2, maxLength: 16, size: "max" }),
  )
  .map(([ground, things, changes]) =>
    changes.map((next) => {
      ground = next.ground ?? ground;
      things = next.edits.reduce((sofar, apply) => apply(sofar), things);
      const scene = things.reduce(
        (back, { image, x, y }) => ["placeImage", image, x, y, back],
        ground,
      );
      return { scene, times: next.times };
    }),
  );
