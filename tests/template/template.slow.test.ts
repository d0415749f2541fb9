import ts from "typescript";
import { describe, expect, test } from "vitest";
import { dataDefinitionsIn } from "../../src/tools/template/index.ts";
import { programOf, template } from "./workshop.ts";

const LIBRARY = 'import type { Image, KeyEvent, Posn, Seed } from "big-bang-ts";\n';
const BALL = "interface Ball { x: number }\n";

test("a union is a switch, a record its fields, a list a recursion, a nested type a helper", () => {
  const source = `
    type Shelf = { readonly kind: "bare" } | { readonly kind: "used"; readonly books: readonly Book[] };
    interface Book { readonly title: string; readonly pages: number }`;
  expect(template(source, "Shelf")).toBe(
    `/** The template for Shelf. Each [...] holds what an answer can be made from. */
export function shelfTemplate(shelf: Shelf): unknown {
  switch (shelf.kind) {
    case "bare":
      return [];
    case "used":
      return [booksTemplate(shelf.books)];
  }
}

/** The template for a helper that works on books. */
function booksTemplate(books: readonly Book[]): unknown {
  const [first, ...rest] = books;
  if (first === undefined) return [];
  return [bookTemplate(first), booksTemplate(rest)];
}

/** The template for a helper that works on book. */
function bookTemplate(book: Book): unknown {
  return [book.title, book.pages];
}
`,
  );
});

test("cases come in the order of the definition", () => {
  const source = 'type Other = "c" | "b"; type Data = "a" | Other; const x: "b" = "b";';
  expect(template(source).match(/case ".*"/g)).toEqual(['case "a"', 'case "c"', 'case "b"']);
});

// prettier-ignore
const DEFINITIONS = [
  ["a number", "type Data = number", "return [data];"],
  ["a boolean", "type Data = boolean", "case true:"],
  ["mixed literals", 'type Data = -1 | 2n | "a\\"b" | null', "case -1:", 'case "a\\"b":', "case null:"],
  ["a union from a list", 'const ALL = ["a", "b"] as const; type Data = (typeof ALL)[number]', 'case "b":'],
  ["an enum", 'enum Data { Red = "r", "dark blue" = "b" }', "case Data.Red:", 'case Data["dark blue"]:'],
  ["any tag name", 'type Data = { n: 1; "the tag": "a"; x: number } | { n: 1; "the tag": "b" }', 'switch (data["the tag"])', "data.x"],
  ["a boolean tag", "type Data = { ok: true; value: number } | { ok: false; why: string }", "switch (data.ok)", "data.why"],
  ["a tag with several values", 'type Data = { k: "a" | "b"; x: number } | { k: "c"; y: number }', 'case "a":\n    case "b":'],
  ["two tags", 'type Data = { a: 1; b: 1; x: string } | { a: 1; b: 2; y: string } | { a: 2; b: 1 }', "switch (data.a)", "switch (data.b)", "data.y"],
  ["an optional tag", 'type Data = { k?: "a"; x: number } | { k: "b" }', "case undefined:"],
  ["no tag", "type Data = { r: number } | { w: number; h: number } | { w: number }", '"r" in data', '"h" in data'],
  ["alternatives that look alike", "type Data = { x: number } | { x: string }", "return [data];"],
  ["null and primitives", `${BALL}type Data = null | false | number | string | Ball`, "data === null", 'typeof data === "string"', "ballTemplate(data)"],
  ["a list among alternatives", `${BALL}type Data = Ball | readonly Ball[]`, "data instanceof Array"],
  ["JSON", "type Data = null | boolean | number | string | readonly Data[] | { readonly [key: string]: Data }", "dataTemplate(first)", "dataTemplate(value)"],
  ["an intersection", `${BALL}type Data = Ball & { y: number }`, "data.x, data.y"],
  ["an intersection of unions", 'type K = { k: 1; a: string } | { k: 2; b: string } | { k: 3 }; type Data = K & ({ k: 1 } | { k: 2; c: string })', "data.b, data.c"],
  ["an extended interface", `${BALL}interface Data extends Ball { y: number }`, "data.y, data.x"],
  ["a class", "class Data { #a = 1; private b = 2; c = 3; d() { return this.#a; } }", "return [data.c];"],
  ["a tuple", `${BALL}type Data = readonly [number, Ball, string?]`, "data[0], ballTemplate(data[1]), data[2] === undefined"],
  ["a list that is never empty", `${BALL}type Data = readonly [Ball, ...Ball[]]`, "data.slice(1).map((item) => ballTemplate(item))"],
  ["tagged tuples", 'type Data = ["num", number] | ["add", Data, Data]', "switch (data[0])", "dataTemplate(data[2])"],
  ["optional fields", `${BALL}interface Data { ball?: Ball; on?: boolean }`, "data.ball === undefined ? [] : ballTemplate(data.ball)"],
  ["an optional union", 'type Light = "r" | "g"; interface Data { light?: Light | null }', "lightTemplate(light: Light)"],
  ["an unnamed union in a field", 'interface Data { state: "on" | "off" }', "stateTemplate(data.state)", 'case "off":'],
  ["an unnamed record in a field", "interface Data { size: { w: number; h: number } }", "[data.size.w, data.size.h]"],
  ["a grid", "type Data = readonly (readonly boolean[])[]", "dataTemplate(rest)", ": readonly boolean[]"],
  ["a list with gaps", `${BALL}type Data = (Ball | undefined)[]`, "data.length === 0"],
  ["a linked list", "type Data = null | { first: number; rest: Data }", "data.first, dataTemplate(data.rest)"],
  ["an optional self-reference", "type Data = null | { next?: Data }", "data.next === undefined ? [] : dataTemplate(data.next)"],
  ["mutual recursion", "interface Data { kids: Forest } type Forest = readonly Data[]", "forestTemplate(data.kids)", "dataTemplate(first), forestTemplate(rest)"],
  ["a generic tree", "type Data<T> = null | { value: T; left: Data<T>; kids: readonly Data<T>[] }", "dataTemplate<T>(data: Data<T>)", "kidsTemplate<T>(", "dataTemplate(data.left)"],
  ["a constrained generic", `${BALL}interface Data<in out T extends Ball = Ball> { it: T | null; all: T[] }`, "<T extends Ball>"],
  ["a generic alternative", "type Data<T> = T | null | readonly Data<T>[]", "data === null"],
  ["an instance of a generic", `${BALL}interface Pair<T> { a: T; b: T } interface Data { pair: Pair<Ball> }`, "(pair: Pair<Ball>)", "ballTemplate(pair.a)"],
  ["a generic helper", "type Data<T> = { x: { 0: number } | readonly [true, T] }", "xTemplate<T>(data.x)"],
  ["a generic that grows", "interface Data<T> { it: T; next?: Data<T[]> }", "dataTemplate(data.next)"],
  ["a Map and a Set", `${BALL}interface Data { m: ReadonlyMap<string, Ball>; s: Set<Ball> }`, "[key, ballTemplate(value)]", "[...data.s].map((item) => ballTemplate(item))"],
  ["a Map among alternatives", `${BALL}type Data = Ball | ReadonlyMap<string, number> | Date`, '"x" in data', "[...data]"],
  ["a Set or a Map", "type Data = { x: Set<Data> | ReadonlyMap<string, number> }", "(x: Set<Data> | ReadonlyMap<"],
  ["a tuple or a list", "type Data = number | readonly [Data, number] | readonly string[]", "return [data];"],
  ["a Record", `${BALL}type Data = Readonly<Record<"a" | "b", Ball>>`, "ballTemplate(data.b)"],
  ["a table", `${BALL}type Data = Record<string, Ball>`, "Object.entries(data)"],
  ["a Partial", `${BALL}interface Data { p: Partial<Ball> }`, "data.p.x === undefined"],
  ["a branded number", 'interface Data { id: number & { brand: "id" }; when: Date; f: () => void }', "[data.id, data.when, data.f]"],
  ["awkward field names", 'interface Data { "high-score": 1 | 2; class: 1 | 3; 0: number; "": 1 | 4; größe: number; "*/": 1 | 5; first: number[] }', 'highScoreTemplate(data["high-score"])', "(theClass:", "data[0]", "data.größe", "(theFirst:"],
  ["names that are taken", "interface Data { x: number } const dataTemplate = 1", "function dataTemplate2("],
  ["the library's types", `${LIBRARY}interface Data { at: Posn; art: Image; seed: Seed; key: KeyEvent | null }`, "posnTemplate(data.at), data.art, data.seed, data.key === null ? [] : data.key]", "posn.x, posn.y"],
  ["a key", `${LIBRARY}type Data = KeyEvent | "none"`, 'case " ":\n      return [];\n    case "none":\n      return [];\n    default:'],
  ["an image among alternatives", `${LIBRARY}type Data = Image | Posn | "none"`, "posnTemplate(data)"],
  ["an Option", `import type { Option } from "fp-ts/lib/Option.js";${BALL}type Data = { hit: Option<Ball> }`, "switch (option._tag)", "ballTemplate(some.value)"],
];

test.each(DEFINITIONS)("the template for %s compiles", (_, source, ...expected) => {
  const code = template(`${source}\nexport {};`);
  for (const part of expected) expect(code).toContain(part);
});

describe("types from other files", () => {
  const others = {
    "game/world.ts": `
      import type { Ball, Suit } from "../parts/ball.ts";
      interface Secret { code: number; more: readonly Secret[] }
      type Hidden = { k: "a"; inner: Secret | number } | { k: "b" };
      export interface World {
        ball: Ball; suit: Suit; hidden?: Hidden; byName: Map<string, { it: Secret } | 0>;
      }`,
    "parts/ball.ts": "export interface Ball { x: number } export enum Suit { Clubs, Hearts }",
  };
  const source = 'import type { World } from "./game/world.ts";';

  test("are imported when a helper needs them", () => {
    const code = template(source, "World", others);
    expect(code).toContain('import type { Ball } from "./parts/ball.ts";');
    expect(code).toContain("case Suit.Hearts:");
  });

  test("are reached through their owner when they are not exported", () => {
    const code = template(source, "World", others);
    expect(code).toContain('(hidden: NonNullable<World["hidden"]>)');
    expect(code).toContain("secret.code");
  });

  test("get another name when the file uses theirs", () => {
    expect(template(`${source} const Ball = 1;`, "World", others)).toContain("Ball as Ball2");
  });

  test("can be asked for without being imported", () => {
    expect(template(source, "Ball", others)).toContain("return [ball.x];");
  });
});

describe("a mistake gets one line", () => {
  test.each([
    ["type World = 1", "world", 'data.ts has no type "world". Did you mean "World"?'],
    ["type A = 1; type B = 2", "Spaceship", 'data.ts has no type "Spaceship". It defines A, B.'],
    ["const Ship = 1", "Ship", 'data.ts has no type "Ship". It defines none.'],
    ["\ntype A = { x: ; }", "A", "data.ts, line 2: Type expected."],
    ['import type { A } from "./a.ts"', "A", "data.ts imports A, but that import cannot be found."],
    [
      "interface Grow<T> { next: Grow<[T]> } type A = Grow<1>[]",
      "A",
      "A leads to more than 500 other definitions.",
    ],
  ])("%s", (source, type, message) => {
    expect(() => template(source, type)).toThrow(message);
  });
});

test("a file's data definitions are listed in order", () => {
  const program = programOf({ "data.ts": "type B = 1; const c = 2; export interface A {}" });
  expect(dataDefinitionsIn(ts, program, "data.ts")).toEqual(["B", "A"]);
});
