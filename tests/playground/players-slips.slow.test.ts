import { describe, expect, test } from "vitest";
import { hover, signature } from "../../playground/language/explain.ts";
import { adviceIn, problemsIn } from "../../playground/language/problems.ts";
import { serviceFor } from "./language-service.ts";

const START = `import { bigBang, circle, initialWorld, press, sceneOf, simulate, step, ticks, type Image, type KeyEvent, type Program } from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import { by, join, playTogether, type Player, type SharedProgram } from "big-bang-ts/together";
function pull(x: number, key: KeyEvent, player: Player): number { return x + player; }
function draw(x: number): Image { return circle(x, "solid", "red"); }
function drawFor(x: number, player: Player): Image { return draw(player); }
const players = { min: 2, max: 2 }, solo: Program<number> = { initial: 0, toDraw: draw };
const game: SharedProgram<number> = { players, initial: 0, onKey: pull, toDraw: drawFor };
`;

const filesOf = (code) => ({ "program.ts": START + code });
const problemsOf = (code) => problemsIn(serviceFor(filesOf(code)), "program.ts");
const messagesOf = (code) => problemsOf(code).map(({ message }) => message);
const withField = (field) => `playTogether({ players, initial: 0, toDraw: draw, ${field} });`;

test("right calls for both kinds of program have no problem", () => {
  expect(problemsOf("simulate(solo, [ticks(1)]); simulate(game, [join(1)]);")).toEqual([]);
});

test.each([
  ["leave(1);", 'import { leave } from "big-bang-ts/together"'],
  ['import { leave } from "big-bang-ts";', 'import { leave } from "big-bang-ts/together"'],
  [
    'import { type SharedEvent } from "big-bang-ts";',
    '{ type SharedEvent } from "big-bang-ts/together"',
  ],
  ['import { text } from "big-bang-ts/together";', 'import { text } from "big-bang-ts";'],
  ['import { leave } from "big-bang-ts/togther";', 'in "big-bang-ts/together"'],
  ['import { leave } from "big-bang-ts/universe";', 'in "big-bang-ts/together"'],
  ["bigBang(game);", "Write playTogether"],
  ["bigBang({ players, initial: 0, toDraw: drawFor });", "Write playTogether"],
  ["bigBang({ players, initial: 0, toDraw: draw });", "use playTogether"],
  ["bigBang({ initial: 0, toDraw: draw, onKey: pull });", "Add players: { min: 2, max: 2 }"],
  ["const g: Program<number> = { players, initial: 0, toDraw: drawFor };", "Write SharedProgram"],
  ["playTogether({ initial: 0, toDraw: drawFor });", "Add players: { min: 2, max: 2 }"],
  ["playTogether(solo);", "write SharedProgram as its type"],
  ["playTogether({ players: 3, initial: 0, toDraw: draw });", "players: { min: 3, max: 3 }"],
  ["playTogether({ players: [1, 2], initial: 0, toDraw: draw });", "players: { min: 2, max: 2 }"],
  [
    "playTogether({ players: { max: 2 }, initial: 0, toDraw: draw });",
    "players: { min: 2, max: 2 }",
  ],
  ["playTogether({ player: players, initial: 0, toDraw: draw });", "players"],
  ["playTogether(game, 2);", "takes one record"],
  ["playTogether(0, draw, pull);", "takes one record"],
  ["playTogether(initial: 0, toDraw: draw);", "playTogether({ initial"],
  [withField("onNew: pull"), 'Did you mean "onJoin"'],
  [withField("onDisconnect: pull"), 'Did you mean "onLeave"'],
  [withField("onMsg: pull"), "needs no messages"],
  [withField('register: "localhost"'), "needs no messages"],
  [withField("toSave: String"), "leave it out"],
  [withField('room: "A"'), "playTogether(program, { room: … })"],
  [withField("onTick: (x: number, player: Player) => x"), "Delete the parameter player: Player"],
  [
    withField("onKey: (x: number, player: Player, key: KeyEvent) => x"),
    "key: KeyEvent, player: number",
  ],
  ["universe(0);", "Write playTogether(program)"],
  ['import { launchManyWorlds } from "big-bang-ts";', "Write playTogether(program)"],
  ["makeBundle(0, [], []);", "Return the next world"],
  ["let w: IWorld;", "of type Player"],
  ["function f(x: number) { return x + player; }", "Add player: Player"],
  ['function f(p: Player) { return p === "left"; }', "Write 1 for the first"],
  ['join("Ann");', "Write 1 for the first"],
  ['by(1, "left");', 'Write press("left")'],
  ['by(press("left"), 1);', "The order is by(player, event)"],
  ["simulate(game, join(1));", "Write [join(1)]"],
  ["simulate(game, [join]);", "Call it: join(…)"],
  ["sceneOf(game, 0);", "Write sceneOf(program, world, player)"],
])("%s is told: %s", (code, words) => {
  expect(messagesOf(code)).toEqual([expect.stringContaining(words)]);
});

describe("a function that takes either kind of program", () => {
  test.each([
    ["simulate(solo);", "Write simulate(program, events, start)"],
    ["simulate(solo, ticks(3));", "Write [ticks(3)]"],
    ['simulate(solo, ["left"]);', 'Write press("left")'],
    ["simulate(solo, [], { form: 5 });", 'Did you mean "from"'],
    ["simulate({ initial: 0, toDraw: draw, onTik: draw }, []);", 'Did you mean "onTick"'],
    ["step(solo, ticks(1), 0);", "The order is step(program, world, event)"],
    ["sceneOf(solo, 0, 1);", "Write sceneOf(program, world)."],
    ['initialWorld(solo, "1");', "Write 1."],
    ["checkProgram(solo, { alwais: {} });", 'Did you mean "always"'],
  ])("says nothing of several players in %s", (code, words) => {
    expect(messagesOf(code)).toEqual([expect.stringContaining(words)]);
  });

  test("is explained for each kind in one file, in order with its other problems", () => {
    expect(messagesOf("sceneOf(game);\ndraw();\nsceneOf(solo);\nsceneOf(game, 0);")).toEqual(
      ["world, player).", "draw(x).", "world).", "world, player)."].map((end) =>
        expect.stringContaining(end),
      ),
    );
  });

  test.each([
    ["solo", "sceneOf(program, world: number)"],
    ["game", "sceneOf(program, world: number, player)"],
  ])("has the signature for %s as it is typed", (program, expected) => {
    const files = filesOf(`sceneOf(${program}, `);
    const spot = { files, file: "program.ts", offset: files["program.ts"].length };
    expect(signature(serviceFor(files), spot).join("")).toBe(expected);
  });

  test("keeps its purpose and its example for one player", () => {
    const files = filesOf("simulate(solo, []);");
    const spot = { files, file: "program.ts", offset: START.length + 1 };
    expect(hover(serviceFor(files), spot)).toMatchObject({
      purpose: expect.stringContaining("Plays a list of events"),
      example: expect.stringContaining("simulate("),
    });
  });
});

test.each([
  ["key-event", withField("onKey: (x: number, k: string, p: Player) => x"), "k: KeyEvent"],
  ["key-name", withField('controls: { ArrowUp: "go" }'), 'Write "up"'],
  ["clock-rate", withField("ticksPerSecond: 1 / 10"), "Write ticksPerSecond: 10"],
  ["no-hidden-input", withField("onJoin: () => Math.random()"), "withRandom"],
])("the rule %s holds in a game for several", (rule, code, words) => {
  const [first] = adviceIn(serviceFor(filesOf(code)), "program.ts", [rule]);
  expect(first.message).toContain(words);
});
