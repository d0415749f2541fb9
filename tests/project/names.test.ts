import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { guessFile } from "../../src/tools/project/names.ts";
import { findWork, unzip } from "../../src/tools/project/zip.ts";
import { zipWithRawNames } from "./raw-zip.ts";

const GAME = "export default { toDraw };";

function found(texts) {
  const bytesOf = (it) => (typeof it === "string" ? strToU8(it) : it);
  const given = new Map(Object.entries(texts).map(([path, it]) => [path, () => bytesOf(it)]));
  const { files, home, guesses } = findWork("It", given);
  const program = new TextDecoder().decode(files.get(`${home}/program.ts`.replace("./", ""))());
  const flagged = guesses.filter(({ needsLook }) => needsLook).map(({ text }) => text);
  return { program, flagged: flagged.join(), notes: guesses.length };
}

test.each([
  ["a Mac", Buffer.from("décor.ts".normalize("NFD")), "décor.ts"],
  ["Windows", Buffer.from("d\x82cor \xA4.ts", "latin1"), "décor ñ.ts"],
  ["Linux", Buffer.from("шар 50%.ts"), "шар 50%.ts"],
])("a name that was zipped on %s is read as it was written", (_, bytes, name) => {
  expect([...unzip("it", zipWithRawNames([[bytes, ""]])).keys()]).toEqual([name]);
});

test("a name that the zip marks as UTF-8 is left as it is", () => {
  const names = ["décor.ts", "шар.ts", "é шар %41.ts"];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, strToU8("")])));
  expect([...unzip("it", zip).keys()]).toEqual(names);
});

test.each([
  ["toad.png", "Toad.PNG"],
  ["art/toad.png", "toad.png"],
  ["ball.ts", "ball (1).ts"],
  ["ball.ts", "ball-2.ts"],
  ["ball.ts", "Ball - Copy.ts"],
  ["ball.ts", "ball.ts.txt"],
  ["шар.ts", "Þáà.ts"],
])("%s is found as %s", (wanted, path) => {
  expect(guessFile([wanted], ["paddle.ts", path])).toMatchObject({ path, needsLook: false });
});

test("a file is not taken for another that only resembles it, and a choice is flagged", () => {
  expect(guessFile(["level-1.ts"], ["level-2.ts", "level.ts"])).toBeUndefined();
  expect(guessFile(["a.ts"], ["a (1).ts", "a (2).ts"])).toEqual({
    path: "a (2).ts",
    text: "There is no a.ts, so a (2).ts is used, and not a (1).ts.",
    needsLook: true,
  });
});

test.each([
  [{ "program (1).ts": GAME }, "program (1).ts"],
  [{ "worm.ts": GAME }, "worm.ts"],
  [{ "final.zip": zipSync({ "program.ts": strToU8(GAME) }) }, "final.zip"],
  [{ "old/program.ts": GAME }, "old/program.ts"],
])("program.ts is marked, and a rival beside it is flagged (%#)", (others, rival) => {
  expect(found({ "program.ts": "starter", ...others })).toMatchObject({
    program: "starter",
    flagged: expect.stringContaining(`and not ${rival}`),
  });
});

test("an ordinary project needs no guess", () => {
  const project = {
    "program.ts": 'export { default } from "./game.ts"; import "./program-2.ts";',
    "program.js": GAME,
    "program-2.ts": "1;",
    "program.test.ts": GAME,
    "game.ts": GAME,
    "main.ts": 'import program from "./program.ts"; bigBang(program);',
    "vite.config.ts": "export default {};",
  };
  expect(found(project).notes).toBe(0);
});

test("among files with other names, the program is the one that draws", () => {
  const files = { "notes.ts": "1;", "worm.ts": GAME, "zoo.ts": "export default [];" };
  expect(found(files)).toEqual({ program: GAME, flagged: "", notes: 1 });
});

test("of several zips, the latest that holds a program is marked, and flagged", () => {
  const zipOf = (text) => zipSync({ "program.ts": strToU8(text) });
  const zips = { "hw-1.zip": zipOf("1"), "hw-2.zip": zipOf("2"), "hw-3.zip": "damaged" };
  expect(found(zips)).toMatchObject({ program: "2", flagged: expect.stringContaining("hw-3.zip") });
});
