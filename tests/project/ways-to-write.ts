// Ways to write a program. Each is the counter of tests/samples/assignment-v1, on a red square.
import { RED_DOT } from "../playground/use-playground.ts";
import { wav } from "../sound/wav-files.ts";

export interface Row {
  readonly name: string;
  readonly files: Record<string, string | Uint8Array>;
  /** The words in which every tool refuses it. Without them, every tool runs it. */
  readonly refusal?: string;
  /** The grader loads a game for several, but does not play it. */
  readonly isForSeveral?: boolean;
}

const COUNTER = `import { animate, bigBang, loadBitmap, overlay, press, square, text } from "big-bang-ts";
const draw = (color: string) => (n: number) => overlay(text(String(n), 9, "black"), square(90, "solid", color));
const counter = { initial: 0, onTick: (n: number) => n + 1, onKey: () => 0, toDraw: draw("red") };
const wrong = { initial: 100, toDraw: draw("blue") };
function same(a: unknown, b: unknown) { if (a !== b) throw new Error(a + " is not " + b); }
`;

const EXPORT = "export default counter;";
const DOT = Buffer.from(RED_DOT, "base64");

function runs(name: string, ending: string, others = {}): Row {
  return { name, files: { "program.ts": COUNTER + ending, ...others } };
}

function refused(name: string, ending: string, refusal: string, others = {}): Row {
  return { ...runs(name, ending, others), refusal };
}

/** Only the second player's square is red. */
const SHARED = `const shared = { ...counter, players: { min: 2, max: 3 },
  toDraw: (n: number, player: number) => draw(player === 2 ? "red" : "blue")(n) };
`;
const TOGETHER = 'import { playTogether } from "big-bang-ts/together";';

function together(name: string, ending: string): Row {
  return { ...runs(name, SHARED + ending), isForSeveral: true };
}

/** `read` is what every tool takes the file's "café" for. */
function savedAs(name: string, read: string, encode: (text: string) => Uint8Array): Row {
  const program = `${COUNTER}import { WORD } from "./word.ts"; same(WORD, "${read}"); /* é */`;
  const word = 'export const WORD = "café";';
  return { name, files: { "program.ts": encode(program + EXPORT), "word.ts": encode(word) } };
}

const FP_TS = ["function", "function.js", "lib/function", "lib/function.js", "es6/function"];

export const ROWS: readonly Row[] = [
  runs("a default export", EXPORT),
  runs("an export as default", "export { counter as default };"),
  runs("a call of bigBang", "bigBang(counter);"),
  runs("a call of animate", 'animate(draw("red"));'),
  runs("a call of debug", 'import { debug } from "big-bang-ts/debugger"; debug(counter);'),
  runs("a call beside an export", "bigBang(counter); export default wrong;"),
  runs("a second call", "bigBang({ ...wrong, size: { width: 1, height: 1 } }); bigBang(counter);"),
  runs("done.then", `bigBang(counter).done.then(() => same("ended", "playing")); ${EXPORT}`),
  runs("await done", 'await bigBang(counter).done; same("ended", "playing");'),
  runs(
    "a first world that has stopped",
    "same(await bigBang({ ...wrong, stopWhen: () => true }).done, 100); bigBang(counter);",
  ),
  runs(
    "subscribe, send and world",
    `const game = bigBang(counter); const heard: string[] = [];
    game.subscribe((_, event) => void heard.push(event.kind));
    game.send(press("r")); same(heard[0], "key"); same(game.world(), 0);`,
  ),
  runs(
    "a parent and a seed",
    'same(bigBang(counter, { parent: document.getElementById("game"), seed: 7 }).trace().seed, 7);',
  ),
  runs(
    "a use of the page that asks first",
    `if (typeof document !== "undefined") document.title = "Counter"; ${EXPORT}`,
  ),
  {
    name: "a call in another file",
    files: { "program.ts": 'import "./main";', "main.ts": `${COUNTER}bigBang(counter);` },
  },
  {
    name: "a re-export",
    files: { "program.ts": 'export { default } from "./game.js";', "game.ts": COUNTER + EXPORT },
  },
  runs(
    "every spelling of a file",
    `import { a } from "./a"; import { b } from "./b.js"; import { c } from "./parts";
    import { d } from "./D.ts"; import { type Absent } from "./a.ts";
    same(a + b + c + d + (await import("./b.ts")).b, "abadb"); ${EXPORT}`,
    {
      "a.ts": 'export const a = "a"; export interface Absent {}',
      "b.ts": 'export const b = "b";',
      "parts/index.ts": 'export { a as c } from "../a.ts";',
      "d.ts": 'export const d = "d";',
    },
  ),
  runs(
    "every spelling of fp-ts",
    `${FP_TS.map((path, n) => `import { pipe as p${n} } from "fp-ts/${path}"; same(p${n}(1, String), "1");`).join("\n")}
    import { option } from "fp-ts"; import { either } from "fp-ts/lib/index.js";
    import * as S from "fp-ts/es6/State.js"; import * as O from "fp-ts/option";
    same(O.isSome(option.some(1)), either.isRight(either.right(S.get))); ${EXPORT}`,
  ),
  runs(
    "the other packages",
    `import { produce } from "immer"; import fc, { nat } from "fast-check"; import * as v from "valibot";
    import { findPlay } from "big-bang-ts/testing"; import type { Program } from "big-bang-ts";
    same(produce([1], (list) => void list.push(2)).length, v.parse(v.number(), 2));
    same(fc.sample(nat(), 3).length, 3); same(typeof findPlay, "function"); ${EXPORT}`,
  ),
  runs("a stylesheet", `import "./style.css"; ${EXPORT}`, { "style.css": "p { color: red }" }),
  runs(
    "a JSON file",
    `import level, { rows } from "./level.json"; same(level.rows + rows, 6); ${EXPORT}`,
    { "level.json": '{ "rows": 3, "brick-size": 2 }' },
  ),
  runs(
    "sprites, after a wait for the end has begun",
    `import address from "./art/dot.gif";
    void bigBang({ ...wrong, size: { width: 1, height: 1 } }).done.then(() => 0);
    for (const dot of [address, "art/dot.gif", new URL("./art/dot.gif", import.meta.url)]) await loadBitmap(dot);
    await bigBang(counter).done;`,
    { "art/dot.gif": DOT },
  ),
  runs(
    "sound, from a file",
    `import { loadSound, silence, soundDuration, tone } from "big-bang-ts"; import address from "./art/beep.wav";
    const beeps = await Promise.all([address, "art/beep.wav", new URL("./art/beep.wav", import.meta.url)].map(loadSound));
    same(beeps.map(soundDuration).join(), "0.1,0.1,0.1");
    export default { ...counter, toSound: () => beeps[0] ?? silence, toMusic: () => tone("C4", 1) };`,
    { "art/beep.wav": wav({ bits: 24, channels: 2 }) },
  ),
  savedAs("UTF-16", "caf\\u00e9", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")),
  savedAs("Windows-1252", "caf\\ufffd", (text) => Buffer.from(text, "latin1")),

  together("a call of playTogether", `${TOGETHER} playTogether(shared, { seed: 7 });`),
  together("a default export with players", "export default shared;"),
  together(
    "a default export with players and a type",
    'import type { SharedProgram } from "big-bang-ts/together"; export default shared as SharedProgram<number>;',
  ),
  together("debug, for several", 'import { debug } from "big-bang-ts/debugger"; debug(shared);'),
  together(
    "await done, for several",
    `${TOGETHER} const game = playTogether(shared);
    same(game.trace().events.length, 2); await game.done; same("ended", "playing");`,
  ),

  refused(
    "bigBang, for several",
    `${SHARED}bigBang(shared);`,
    'bigBang: a program has no field "players". For several players, use playTogether.',
  ),
  refused(
    "playTogether, for one",
    `${TOGETHER} playTogether(counter);`,
    "playTogether: the program needs players, such as { min: 2, max: 2 }. For one player, use bigBang.",
  ),
  refused(
    "a misspelt name from together",
    `${SHARED}import { playTogeter } from "big-bang-ts/together"; playTogeter(shared);`,
    'import: "big-bang-ts/together" does not export playTogeter. Did you mean "playTogether"?',
  ),
  refused(
    "a package that is not there",
    `import "left-padd"; ${EXPORT}`,
    'import: cannot find "left-padd". A program may import its own files, big-bang-ts, big-bang-ts/together, big-bang-ts/testing, big-bang-ts/debugger, fast-check, fp-ts, immer, valibot.',
  ),
  refused(
    "a module that fp-ts lacks",
    `import "fp-ts/Optoin"; ${EXPORT}`,
    'import: cannot find "fp-ts/Optoin". A program may',
  ),
  refused(
    "a misspelt file",
    `import "./padle.ts"; ${EXPORT}`,
    'import: cannot find "./padle.ts". Did you mean "./paddle.ts"?',
    { "paddle.ts": "export {};" },
  ),
  refused(
    "a misspelt name of the library's",
    `import { circel } from "big-bang-ts"; circel(); ${EXPORT}`,
    'import: "big-bang-ts" does not export circel. Did you mean "circle"?',
  ),
  refused("an unknown option", "bigBang(counter, { sede: 1 });", 'Did you mean "seed"?'),
  refused(
    "a misspelt handler",
    "export default { ...counter, onTik: counter.onTick };",
    'Did you mean "onTick"?',
  ),
];
