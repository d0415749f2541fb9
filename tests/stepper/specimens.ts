// Programs in many styles, with lines to work out. The engine says what each answer is.

export const PURE = {
  files: {
    "shapes.ts": `
export const SIDES = { triangle: 3, square: 4 } as const;
export enum Suit { Hearts, Spades }
export default function perimeter(kind: keyof typeof SIDES, side = 10) { return SIDES[kind] * side; }
export const scaler = (by: number) => (n: number) => n * by;
`,
    "program.ts": `
import { makeSeed, posn, withRandom } from "big-bang-ts";
import { flow, pipe } from "fp-ts/lib/function.js";
import * as A from "fp-ts/lib/ReadonlyArray.js";
import * as O from "fp-ts/lib/Option.js";
import around, { scaler, Suit } from "./shapes.ts";
import * as shapes from "./shapes.ts";

const triple = scaler(3);
const both = flow(triple, (n: number) => n - 1);
function sum(list: readonly number[]): number {
  const [first, ...rest] = list;
  return first === undefined ? 0 : first + sum(rest);
}
function grade(n: number) {
  if (n > 90) {
    return "A";
  } else if (n > 50) {
    const bonus = n % 2 === 0 && "even";
    return \`B \${bonus || "odd"}!\`;
  } else return n < 0 ? "?" : "F";
}
function wheels(vehicle) {
  switch (vehicle.kind) {
    case "bike":
    case "moped":
      return 2;
    default: {
      const { axles = 2, ...others } = vehicle;
      return axles * 2 + Object.keys(others).length;
    }
    case "sledge":
      break;
  }
  return -1;
}
const city = (person) => person?.home?.city.toUpperCase() ?? person?.greet?.() ?? "nowhere";
const square = (n) => -n + n ** 2 - -n;
const mixed = (a, b) => (a > b ? a - b : b - a) * 2 + (a && b + 1) * 3;
const moved = ({ x, y }, [dx, , dy = 5], ...more) => ({ x: x + dx, y: y + dy, more, [x + y]: x });
const isEven = (n) => n === 0 || isOdd(n - 1);
const isOdd = (n) => n !== 0 && isEven(n - 1);
const depth = (tree) => 1 + Math.max(0, ...tree.kids.map(depth));
function countdown(n) {
  return go(n);
  function go(k, done = []) { return k === 0 ? done : go(k - 1, [...done, k + n]); }
}
const factorial = function self(n) { return n < 2 ? 1 : n * self(n - 1); };
const half = (n) => pipe(n, O.fromPredicate((it) => it % 2 === 0), O.map((it) => it / 2), O.getOrElse(() => n));
const roll = (n) => withRandom(makeSeed(n), (random) => [1, 2].map((it) => it * random.int(1, 6)));
const kindOf = (it) => (typeof it === "string" && /^a+$/i.test(it)) || typeof missing;
const outer = (x) => { const y = x + 1; { const x = y * 2; if (x > 4) return x; } return x; };
const cat = { lives: 9, left(used) { return [used].map((it) => this.lives - it)[0]; } };
const early = () => { const get = (n) => (n ? late : 0); const first = get(0); const late = 5; return first + get(1); };
`,
  },
  lines: [
    "sum([1, 2, 3])",
    "[grade(95), grade(60), grade(61), grade(3), grade(-3)]",
    '[{ kind: "moped" }, { kind: "lorry", axles: 3, load: 1 }, { kind: "car" }, { kind: "sledge" }].map(wheels)',
    '[city(undefined), city({}), city({ home: { city: "Ur" } }), city({ greet: () => "hi" })]',
    "square(-3)",
    "[mixed(1, 4), mixed(0, -4)]",
    "moved(posn(1, 2), [3, 4], 5, 6)",
    "isEven(5)",
    "depth({ kids: [{ kids: [] }, { kids: [{ kids: [] }] }] })",
    "countdown(3)",
    "factorial(4)",
    "[half(8), half(7), both(2), triple(2), scaler(2)(4)]",
    "pipe([1, 2, 3], A.map(triple), A.filter(isOdd), A.reduce(0, (a, b) => a + b))",
    '[around("square"), shapes.default("triangle", 2), shapes.SIDES.square, Suit.Spades]',
    "roll(3)",
    '[kindOf("aA"), kindOf(1), outer(0), outer(5), cat.left(2), early()]',
    '{ ...posn(1, 2), x: 5n * 2n > 9n, "a b": "x" in posn(1, 2), z: [] instanceof Array }',
    "new Map([[1, sum([2])]]).get(1)! as number",
    "sum(undefined)",
    "city({ home: {} })",
    "triple(1)(2)",
    "nobody + 1",
  ],
};

export const CHANGING = {
  files: {
    "program.ts": `
import { update } from "big-bang-ts";
function squares(n) {
  const out = [];
  for (let i = 0; i < n; i++) {
    if (i === 1) continue;
    out.push(i * i);
  }
  return out;
}
function collatz(n) {
  let steps = 0;
  while (true) {
    if (n === 1) break;
    n = n % 2 ? 3 * n + 1 : n / 2;
    steps += 1;
  }
  do { steps--; } while (steps > 3);
  return steps;
}
function total(record) {
  let sum = 0, keys = "";
  for (const key in record) keys += key;
  for (const [, value] of Object.entries(record)) sum += value;
  [1, 2].forEach((n) => { sum += n; });
  return keys + sum;
}
function makers() {
  const made = [];
  for (let i = 0; i < 3; i += 1) made.push(() => i++);
  return [...made, ...made].map((make) => make());
}
function careful(n) {
  const log = [];
  try {
    try { if (n > 0) throw new RangeError("big"); log.push("fine"); } finally { log.push("last"); }
  } catch ({ message }) { log.push(message); }
  return log;
}
const healed = (world) => update(world, (draft) => {
  draft.hero.health += 5;
  draft.foes = draft.foes.filter((foe) => foe.health > 0);
  for (const foe of draft.foes) foe.health--;
  draft.log.push("healed");
});
class Point {
  #secret = 7;
  constructor(readonly x: number) {}
  get double() { return this.x * 2; }
  plus(other) { return new Point(this.x + other.double); }
  tell() { return this.#secret + twice(1); }
  static origin() { return new this(0); }
}
class Named extends Point { constructor(x, readonly tag = twice(x)) { super(x); } plus(other) { return super.plus(other).x; } }
const twice = (n) => n * 2;
function counter() { let n = 0; return () => ++n; }
function old(n) { var x = n; outer: for (;;) { for (;;) { x = twice(x); break outer; } } return x + arguments.length; }
function* upTo(n) { for (let i = 0; i < n; i++) yield twice(i); }
function swapped(a, b) { [a, b] = [b, a]; return [a, b]; }
const named = (world) => update(world, (draft) => {
  draft.name ??= twice(1);
  draft.boss &&= { hp: draft.boss.hp - 1 };
  let best = draft.best;
  draft.best = [best ||= 5, best];
});
function fixed() { const n = 1; n = 2; return n; }
`,
  },
  lines: [
    "squares(4)",
    "collatz(6)",
    "total({ a: 1, b: 2 })",
    "makers()",
    "[careful(0), careful(1)]",
    "healed({ hero: { health: 1 }, foes: [{ health: 0 }, { health: 3 }], log: [] })",
    "[Point.origin().plus(new Point(2)).x, new Point(1).tell(), new Named(1).plus(new Point(1)), new Named(2).tag]",
    "[counter()].map((next) => next() + next())",
    "[old(2), ...upTo(3), swapped(1, 2)]",
    "[3, 1, 2].sort((a, b) => a - b)",
    "squares(3000).length",
    "fixed()",
    '[named({ best: 0 }), named({ name: "", boss: { hp: 2 }, best: 9 })]',
  ],
};
