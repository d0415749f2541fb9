// What may be odd or wrong about work that still plays. Each can be added to the counter of command.ts.
import { readFileSync } from "node:fs";
import { wav } from "../sound/wav-files.ts";
import { inCheckout } from "./command.ts";

export interface Quirk {
  /** It has `lib`, which is the whole library. Its own names are unlike those of any other quirk. */
  readonly code: string;
  readonly files?: Record<string, string | Uint8Array>;
  readonly fields?: string;
}

export const PICTURE = readFileSync(inCheckout("examples/crossy-toad/picture.png"));

export const QUIRKS: Record<string, Quirk> = {
  "wrong types": { code: 'const count: number = "three"; let none: Missing = null;' },
  "a stale checkExpect": { code: 'import { checkExpect } from "big-bang-ts"; checkExpect(1, 2);' },
  "stale checks of every kind": {
    code: `lib.checkWithin(1, 2, 0.1); lib.checkError(() => 1); lib.checkSatisfied(1, (n) => n > 1);
      lib.checkExpect(lib.circle(1, "solid", "red"), lib.circle(1, "solid", "blue"));`,
  },
  "a check of a function that is gone": { code: "lib.checkExpect(renamed(1), 2);" },
  "a check that awaits": { code: "lib.checkExpect(await Promise.resolve(1), 2);" },
  "a check under another name": { code: "const same = lib.checkExpect; same(1, 2);" },
  "a check in a loop": { code: "for (const n of [1, 2, 3]) lib.checkExpect(n, 2);" },
  "a check in a handler": { code: "", fields: "onKey: (n) => (lib.checkExpect(n, -1), 0)," },
  "a property that fails": {
    code: 'import fc from "fast-check"; fc.assert(fc.property(fc.nat(), (n) => lib.checkExpect(n, -1)));',
  },
  "a checkProgram that fails": {
    code: `import { checkProgram } from "big-bang-ts/testing";
      checkProgram({ initial: 0, onTick: () => null.x, toDraw: () => lib.emptyImage }).steps;`,
  },
  "an import that only a stale check uses": {
    code: 'import { old, kept } from "./old.ts"; lib.checkExpect(old(kept), 1);',
    files: { "old.ts": "export const kept = 1;" },
  },
  "a misspelt name in code that never runs": {
    code: 'import { circel } from "big-bang-ts"; function unused() { return circel(); }',
  },
  "a type that is exported as a value": {
    code: 'export { World } from "./types.ts"; import { Ball } from "./types.ts"; export { Ball };',
    files: { "types.ts": "export type World = number; export interface Ball {}" },
  },
  "a function that is defined twice": {
    code: `export function twice() { return 0; } export function twice() { return 1; }
      if (twice() !== 1) throw new Error("the first one holds");`,
  },
  "a name that is exported twice": { code: "export const both = 1; export { both, neither };" },
  "a name that is imported twice": {
    code: 'import { star } from "big-bang-ts"; import { star } from "big-bang-ts"; star(9, "solid", "red");',
  },
  "a function named like an import": {
    code: 'import { line } from "big-bang-ts"; function line() { return 1; } line();',
  },
  "an earlier default export": { code: "export default 0;" },
  "a stylesheet that is not there": { code: 'import "./style.css";' },
  "spare files that do not compile": {
    code: "",
    files: { "scrap.ts": "const = ;", "program.test.ts": "throw 1;", "spare.json": "{" },
  },
  "odd names": {
    code: 'import { odd } from "./Décor 2/шар (1).ts"; import level from "./Level.JSON"; odd + level.rows;',
    files: { "Décor 2/шар (1).ts": "export const odd = 1;", "Level.JSON": '{ "rows": 1 }' },
  },
  "files that import each other": {
    code: 'import { ping } from "./ping.ts"; ping(2);',
    files: {
      "ping.ts": 'import { pong } from "./pong"; export const ping = (n) => n && pong(n - 1);',
      "pong.ts": 'import { ping } from "./ping"; export function pong(n) { return ping(n); }',
    },
  },
  "pictures, by every kind of address": {
    code: `for (const it of ["art/my toad.png", "/art/my toad.png", "art/my%20toad.png"]) await lib.loadBitmap(it);`,
    files: { "art/my toad.png": PICTURE },
  },
  sounds: {
    code: 'const beep = await lib.loadSound("beep.wav");',
    files: { "beep.wav": wav({ bits: 16, channels: 1 }) },
    fields: 'toSound: () => beep, toMusic: () => lib.tone("C4", 1),',
  },
  "a world that is logged at every tick": {
    code: "",
    fields: 'onTick: (n) => (console.debug("#".repeat(3e6)), n + 1),',
  },
  "the globals of a browser": {
    code: "crypto.randomUUID().length + crypto.getRandomValues(new Uint8Array(1))[0];",
  },
};
