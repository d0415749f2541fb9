import { basename, join, posix } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readWork } from "../../src/tools/grader/grading/work.ts";
import { readExportName } from "../../src/tools/grader/hand-ins/export-names.ts";
import { folderNames } from "../../src/tools/grader/hand-ins/folder-names.ts";
import { restoreNames } from "../../src/tools/grader/hand-ins/reuploads.ts";
import { readRoster } from "../../src/tools/grader/hand-ins/roster.ts";
import { folded } from "../../src/tools/project/names.ts";
import { zipWithRawNames } from "../project/raw-zip.ts";
import { folderOf } from "./command.ts";
import { zipOf } from "./exports.ts";

const WORK = zipOf({ "hw/program.ts": "" });
const zipped = (files) => join(folderOf({ "class.zip": zipOf(files) }), "class.zip");
const namesIn = (path) => readRoster(path).map(({ name }) => name);
const filesOf = (handIn) => [...handIn.read().contents.keys()];

test.each([
  ["ashann_101_5001_program.ts", "ashann_101", "101", "program.ts", false],
  ["bèlzoë_LATE_102_5002_toad_1_2_a.png", "bèlzoë_102", "102", "toad_1_2_a.png", true],
  ["ash-lee_ann_late_101_5001_my game.zip", "ash-lee_ann_101", "101", "my game.zip", true],
  ["王小明_103_text.html", "王小明_103", "103", "", false],
  ["ashann_LATE_101_link.html", "ashann_101", "101", "", true],
  ["LATE_anon_a1B2c_5001_program.ts", "anon_a1B2c", undefined, "program.ts", true],
  ["Ann Ash_501_assignsubmission_file", "Ann Ash_501", "501", "", false],
  ["Ann Ash_501_assignsubmission_file_", "Ann Ash_501", "501", "", false],
  ["Team 2_7_assignsubmission_file_1_2_a.ts", "Team 2_7", "7", "1_2_a.ts", false],
  ["Default group_assignsubmission_file", "Default group", undefined, "", false],
])("the exported name %s is taken apart", (entry, label, id, original, isLate) => {
  expect(readExportName(entry)).toMatchObject({ label, original, owner: { id, isLate } });
});

test.each([
  [["program-1.ts", "program-1.test.ts"], "", ["program.ts", "program.test.ts"]],
  [["program.test-2.ts"], "", ["program.test.ts"]],
  [["program-0b8f1c2e-1111-4222-8333-abcdefabcdef.ts"], "", ["program.ts"]],
  [["level-1.ts", "level-2-1.ts"], '"./level-1.js", "./level-2"', ["level-1.ts", "level-2.ts"]],
  [["toad-1.png"], "", ["toad-1.png", "toad.png"]],
  [["toad.png", "toad-1.png"], "", ["toad.png", "toad-1.png"]],
])("the uploads %j get their own names back", (names, code, restored) => {
  const { files, guesses } = restoreNames(names.map((name) => [name, Buffer.from(code)]));
  expect([[...files.keys()], guesses]).toEqual([restored, []]);
});

describe.each([
  ["a folder", folderOf],
  ["a zip", zipped],
])("in %s", (_, make) => {
  test("a student's exported files come together, and the later of two uploads is marked", () => {
    const [ann, zoe] = readRoster(
      make({
        "ashann_101_1000_program-1.ts": "new",
        "ashann_101_999_program.ts": "old",
        "ashann_101_998_world.ts": "",
        "bèlzoë_LATE_102_text.html": "",
      }),
    );
    const { contents, guesses } = ann.read();
    expect(filesOf(ann)).toEqual(["world.ts", "program.ts"]);
    expect(Buffer.from(contents.get("program.ts")).toString()).toBe("new");
    expect(guesses).toEqual(["program.ts was uploaded again, and the later is marked."]);
    expect(zoe).toMatchObject({ name: "bèlzoë_102", owner: { isLate: true } });
    expect(zoe.read).toThrow("This is a text or a link");
  });

  test("Moodle's export is read with folders or without, and inside one more folder", () => {
    const [ann, cy] = readRoster(
      make({
        "CS1/Ann Ash_501_assignsubmission_file/program.ts": "",
        "CS1/Ann Ash_501_assignsubmission_file/art/toad-1.png": "",
        "CS1/Ann Ash_501_assignsubmission_onlinetext/onlinetext.html": "",
        "CS1/Cy Cox_503_assignsubmission_file_program.ts": "",
      }),
    );
    expect(filesOf(ann).sort()).toEqual(["art/toad-1.png", "program.ts"]);
    expect(ann.doubts).toEqual([expect.stringContaining("text beside the files")]);
    expect(filesOf(cy)).toEqual(["program.ts"]);
  });

  test("loose files, other archives and a stray program.ts each get a row", () => {
    const loose = ["cy.ts", "cy.test.ts", "di.7z", "ed.tar.gz", "program.ts", "Thumbs.db"];
    const files = {
      "ann.zip": WORK,
      "bo.zip": WORK,
      ...Object.fromEntries(loose.map((n) => [n, ""])),
    };
    expect(namesIn(make(files))).toEqual(["ann", "bo", "cy", "di", "ed", "program"]);
  });

  test.each([
    { "art.zip": zipOf({ "a.png": "" }), "sounds.zip": zipOf({ "a.wav": "" }) },
    { "package.json": "{}", "hw.zip": WORK, "hw (1).zip": WORK },
    { "toad_16_16_a.png": "", "car_32_16_b.png": "" },
    { "final.zip": WORK },
  ])("one student's project is not taken for a class (%#)", (files) => {
    const path = make({ "program.ts": "", ...files });
    expect(namesIn(path)).toEqual([basename(path, ".zip")]);
  });

  test("a project whose program has another name is one student's", () => {
    const path = make({ "worm.ts": "", "package.json": "", "tsconfig.json": "", "index.html": "" });
    expect(namesIn(path)).toEqual([basename(path, ".zip")]);
  });

  test("names that only look like Canvas's are not put together", () => {
    const files = { "hw_1_101_ann.zip": WORK, "hw_1_102_bo.zip": WORK };
    expect(namesIn(make(files))).toEqual(["hw_1_101_ann", "hw_1_102_bo"]);
  });
});

test("two hand-ins of one name are both kept, and both are in doubt", () => {
  expect(readRoster(zipped({ "Same.zip": WORK, "Same.ZIP": WORK }))).toMatchObject([
    { name: "Same.ZIP", doubts: [expect.stringContaining("Same.zip")] },
    { name: "Same.zip", doubts: [expect.stringContaining("Same.ZIP")] },
  ]);
});

test("an export's names are read as UTF-8, though the zip does not say so", () => {
  const zip = zipWithRawNames([[Buffer.from("王小明_101_1_décor.ts"), "x"]]);
  const [handIn] = readRoster(join(folderOf({ "class.zip": zip }), "class.zip"));
  expect([handIn.name, filesOf(handIn)]).toEqual(["王小明_101", ["décor.ts"]]);
});

test.each([
  [{ "final.zip": zipOf({ "program.ts": "mine" }) }, "mine", "so the rest is marked"],
  [{ "hw/program.ts": "mine" }, "mine", "so the rest is marked"],
  [{ "art.zip": zipOf({ "a.png": "" }) }, "start", "program.ts is the starter, unchanged."],
  [{ "final.7z": "" }, "start", "final.7z cannot be opened"],
  [{}, "start", "program.ts is the starter, unchanged."],
])("the starter gives way to other work, and is flagged (%#)", (others, marked, words) => {
  const assignment = new Map([["starter/program.ts", () => Buffer.from("start\n")]]);
  const handedIn = folderOf({ "program.ts": "start\r\n", ...others });
  const { files, home, guesses } = readWork(handedIn, assignment);
  expect(String(Buffer.from(files.get(posix.join(home, "program.ts"))())).trim()).toBe(marked);
  expect(guesses).toContainEqual({ text: expect.stringContaining(words), needsLook: true });
});

const [STARTER, MINE] = ["start", "mine"].map((text) => zipOf({ "program.ts": text }));

test.each([
  ["in a zip in a zip", { "hw.zip": zipOf({ "final.zip": MINE }) }],
  [
    "in a zip beside the starter, in a zip",
    { "hw.zip": zipOf({ "program.ts": "start", "final.zip": MINE }) },
  ],
  [
    "in a folder beside the starter, in a zip",
    { "hw.zip": zipOf({ "program.ts": "start", "a/program.ts": "mine" }) },
  ],
  ["in the earlier of two zips", { "a.zip": MINE, "b.zip": STARTER }],
  ["in the later of two zips", { "a.zip": STARTER, "b.zip": MINE }],
  ["loose, beside the starter's zip", { "game.ts": "mine", "starter.zip": STARTER }],
])("work is found %s", (_, handedIn) => {
  const assignment = new Map([["starter/program.ts", () => Buffer.from("start")]]);
  const { files, home } = readWork(folderOf(handedIn), assignment);
  expect(String(Buffer.from(files.get(posix.join(home, "program.ts"))()))).toBe("mine");
});

test("a zip that lies too deep is named in the reason", () => {
  const handedIn = folderOf({ "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": MINE }) }) });
  expect(() => readWork(handedIn)).toThrow("has no program.ts. Its files include c.zip.");
});

test("the library that a handout carries raises no doubt", () => {
  const handedIn = folderOf({ "program.ts": "mine", "vendor/big-bang-ts-0.1.0.tgz": "" });
  expect(readWork(handedIn).guesses).toEqual([]);
});

test("whatever is handed in, each file is in exactly one hand-in, or that hand-in says why not", () => {
  const path = fc
    .tuple(
      fc.constantFrom(
        "",
        "ann",
        "Ann",
        "bo/",
        "bo/hw/",
        "a_1_",
        "a_LATE_1_",
        "b_2_",
        "anon_aB3dE_",
      ),
      fc.constantFrom("", "7_", "8_", "X_3_assignsubmission_file/", "Y_4_assignsubmission_file_"),
      fc.constantFrom("program.ts", "w.ts", "w.test.ts", "x.7z", "x.tar.gz", "x.pdf", "text.html"),
    )
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.uniqueArray(path, { minLength: 1 }), (paths) => {
      const told = readRoster(zipped(Object.fromEntries(paths.map((each) => [each, each])))).map(
        (handIn) => {
          try {
            const { contents, guesses } = handIn.read();
            const texts = [...contents.values()].map((bytes) => Buffer.from(bytes).toString());
            return { texts, words: [...guesses, ...handIn.doubts].join() };
          } catch (thrown) {
            return { texts: [], words: thrown.message };
          }
        },
      );
      for (const each of paths) {
        const holders = told.filter(({ texts }) => texts.includes(each));
        const sign = each.endsWith("text.html") ? "text.html" : "again";
        if (holders.length === 0) expect(told.map(({ words }) => words).join()).toContain(sign);
        expect(holders.length).toBeLessThanOrEqual(1);
      }
    }),
  );
});

test("a folder's name is one that Windows can hold, and is nobody else's", () => {
  const names = ["CON", "nul.txt", "Last Jr.", "a:b?", "..", "Same", "same", "grades.csv", "=1+1"];
  expect(folderNames(names, ["grades.csv"])).toEqual([
    ...["CON_", "nul_.txt", "Last Jr", "a_b_", "_", "Same", "same (2)", "grades.csv (2)", "=1+1"],
  ]);
  const name = fc.oneof(fc.string({ unit: "binary", maxLength: 300 }), fc.constantFrom(...names));
  fc.assert(
    fc.property(fc.array(name), (some) => {
      const folders = folderNames(some, []);
      expect(new Set(folders.map(folded)).size).toBe(some.length);
      for (const folder of folders) expect(folder).toMatch(/^[^<>:"/\\|?*]*[^<>:"/\\|?*. ]$/);
      for (const folder of folders) expect(Buffer.byteLength(folder)).toBeLessThanOrEqual(255);
    }),
  );
});
