import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fillIn } from "../../src/tools/grader/gradebook/fill.ts";
import { matchHandIns } from "../../src/tools/grader/gradebook/match.ts";
import { readGradebook } from "../../src/tools/grader/gradebook/read.ts";
import { subjectOf } from "../../src/tools/grader/grading/concerns.ts";
import { readExportName } from "../../src/tools/grader/hand-ins/export-names.ts";
import { folderOf } from "./command.ts";
import { CANVAS, GERMAN_MOODLE, MOODLE } from "./exports.ts";

const read = (sheet, column?, title = "Counter") =>
  readGradebook(join(folderOf({ "sheet.csv": sheet }), "sheet.csv"), title, column);

/** Fills a sheet with marks out of 3, given by the name of a file. */
function fill(sheet, scores, mark = {}) {
  const gradebook = read(sheet);
  const marks = Object.entries(scores).map(([file, earned]) => {
    const { label = file, owner } = readExportName(file) ?? {};
    const items = [{ name: "all", points: 3, earned, isEarned: false }];
    return { handIn: { name: label, owner }, mark: { items, ...mark } };
  });
  const handIns = marks.map(({ handIn }) => handIn);
  const { text, concerns } = fillIn(gradebook, matchHandIns(gradebook, handIns), marks);
  const rows = Papa.parse(text.trimEnd(), { delimiter: gradebook.sheet.separator }).data;
  return {
    text,
    rows,
    cells: gradebook.students.map(({ row }) => rows[row][gradebook.column]),
    told: concerns.map((each) => `${each.kind} ${subjectOf(each)}: ${each.text}`),
  };
}

const ANN = { "ashann_101_1_a.ts": 2 };
const moodle = (who) => `${who}_assignsubmission_file`;
const resaved = (sheet, delimiter, change = (cell) => cell) => {
  const rows = Papa.parse(sheet.trimEnd(), { delimiter: "," }).data;
  return Papa.unparse(
    rows.map((row) => row.map(change)),
    { delimiter },
  );
};

describe("a Canvas gradebook", () => {
  test("marks are scaled, and only their cells change", () => {
    const { rows, told } = fill(CANVAS, {
      ...ANN,
      "coxcy_103_1_a.ts": 3,
      "daydi_104_1_a.ts": 1.5,
      "team1_105_1_a.ts": 0,
      "gone_999_1_a.ts": 3,
    });
    const expected = Papa.parse(CANVAS.trimEnd()).data;
    [expected[3][7], expected[6][7], expected[7][7]] = ["13.33", "10.00", "0.00"];
    expect(rows).toEqual(expected);
    expect(told).toEqual([
      expect.stringMatching(/^doubt team1_105: .*Eng, Ed.*group/),
      "unmatched gone_999: Its mark is in no row of the gradebook.",
      "cell coxcy_103: Cox, Cy is excused, so the cell is left alone.",
      "cell daydi_104: Day, Di had 12.00, and now has 10.00.",
      "missing Bèl, Zoë: ID 102. The cell is left alone.",
    ]);
  });

  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${CANVAS.replaceAll("\n", "\r\n")}`, "13.33"],
    ["semicolons", resaved(CANVAS, ";"), "13.33"],
    ["decimal commas", resaved(CANVAS, ";", (cell) => cell.replace(".", ",")), "13,33"],
    ["tabs in UTF-16", Buffer.from(`\uFEFF${resaved(CANVAS, "\t")}`, "utf16le"), "13.33"],
    ["a title and empty rows", `Autumn\n\n${CANVAS},,,\n`, "13.33"],
    ["headings in small letters", CANVAS.replace("Student,ID", "student, id"), "13.33"],
    ["thousands", CANVAS.replace("20.00", '"1,500.00"'), "1000.00"],
    ["no points", CANVAS.replace(/ +Points.*\n/, ""), "2.00"],
    [
      "two columns of names",
      CANVAS.replace("Student", "LastName,FirstName")
        .replace(/^(.*ible|)(?=,,)/gm, "$1,")
        .replace(/"(.*), (.*)"/g, "$1,$2"),
      "13.33",
    ],
  ])("with %s, it is filled in all the same", (_, sheet, cell) => {
    const { cells, rows } = fill(sheet, ANN);
    expect(cells).toEqual([cell, "", "EX", cell.includes(",") ? "12,00" : "12.00", ""]);
    expect(rows[0][0]).toMatch(/^(Student|LastName)$/);
  });

  test.each([
    [undefined, "HW 3: counter (77)"],
    ["76", "Quiz (76)"],
    ["quiz", "Quiz (76)"],
    ["Quiz (76)", "Quiz (76)"],
    ["HW 3", "HW 3: counter (77)"],
  ])("--column %s finds %s", (wanted, heading) => {
    const { sheet, column } = read(CANVAS.replace("Counter", "HW 3: counter"), wanted);
    expect(sheet.rows[0][column]).toBe(heading);
  });

  test("a column is never guessed among several", () => {
    const choices = 'Give --column one of "Quiz (76)", "Counter (77)"';
    expect(() => read(CANVAS, undefined, "Worm")).toThrow(`has several assignments. ${choices}`);
    expect(() => read(CANVAS, "Final Score (2026)")).toThrow(choices);
    expect(() => read(CANVAS.replace("Quiz", "Counter"))).toThrow("has several assignments");
  });

  test("a plain folder is matched by an ID or a login, and two for one student fill nothing", () => {
    const { cells } = fill(CANVAS, { 101: 3, ZOE: 3, "Eng, Ed": 3, di: 3, "010": 0 });
    expect(cells).toEqual(["20.00", "20.00", "EX", "12.00", ""]);
  });

  test("work that was not run gets no zero", () => {
    expect(fill(CANVAS, { 101: 0, 104: 0 }, { isUnmarked: true }).cells).toEqual(
      fill(CANVAS, { 103: 0 }).cells,
    );
  });

  test("a name stays text", () => {
    const sheet = CANVAS.replace('"Eng, Ed"', "@SUM(1)").replace('"Day, Di"', '"=""=1"""');
    expect(
      fill(sheet, ANN)
        .rows.slice(-2)
        .map(([name]) => name),
    ).toEqual(['="=1"', "'@SUM(1)"]);
  });
});

describe("a Moodle worksheet", () => {
  const work = {
    [moodle("Ann Ash_501")]: 2,
    [moodle("Zoë Bèl_502")]: 3,
    [moodle("Cy Cox_503")]: 3,
  };

  test("a locked grade and the teacher's feedback stay, and a student's text stays text", () => {
    const { cells, rows, told, text } = fill(MOODLE, work);
    expect(cells).toEqual(["13.33", "20.00", "15.00", ""]);
    expect(rows[1].slice(-3)).toEqual(["'=1+1", "-", "- good, so far"]);
    expect(text).toMatch(/^\uFEFFIdentifier,/);
    expect(told).toEqual([
      "late Zoë Bèl_502: Submitted for grading - 2 hours 5 mins late",
      "cell Cy Cox_503: Cy Cox has a locked grade, so the cell is left alone.",
      "missing Di Day: ID 504. The cell is left alone.",
    ]);
  });

  test("one that was saved with semicolons goes back with the commas that Moodle reads", () => {
    expect(fill(`\uFEFF${resaved(MOODLE, ";")}`, work).text).toBe(fill(MOODLE, work).text);
  });

  test("headings go back as Moodle spells them", () => {
    const sheet = MOODLE.replace(/Grade\b|Status/g, (word) => ` ${word.toUpperCase()}`);
    expect(fill(sheet, work)).toEqual(fill(MOODLE, work));
  });

  test("in another language, a group's mark goes to its members, and not to whoever has its number", () => {
    const groups = { [moodle("Team 2_2")]: 3, [moodle("Team Rot_1")]: 1, [moodle("Gone_3")]: 0 };
    const { cells, told } = fill(GERMAN_MOODLE, groups);
    expect(cells).toEqual(["12,50", "4,17", "12,50"]);
    expect(told).toEqual([
      "late Team Rot_1: Zur Bewertung abgegeben - 2 Stunden zu spät",
      "unmatched Gone_3: Its mark is in no row of the gradebook.",
    ]);
  });

  test("anonymous work is matched by its number", () => {
    const sheet = MOODLE.replace(/^([^,]+),[^,]+,[^,]+/gm, "$1");
    const { cells, told } = fill(sheet, { [moodle("Participant_501")]: 3 });
    expect(cells).toEqual(["20.00", "", "15.00", ""]);
    expect(told.join()).toMatch(/^missing Participant 502.*missing Participant 504[^,]*$/);
  });

  test("two students of one name each get their own mark", () => {
    const twins = { [moodle("Ann Ash_502")]: 3, [moodle("Ann Ash_501")]: 0 };
    const { cells } = fill(MOODLE.replace("Zoë Bèl", "Ann Ash"), twins);
    expect(cells).toEqual(["0.00", "20.00", "15.00", ""]);
  });
});

test.each([
  ["First name,Last name,ID number\nAnn,Ash,7\n", "is neither a Canvas gradebook"],
  ["", "is neither a Canvas gradebook"],
  [Buffer.from(CANVAS, "latin1"), "is not UTF-8 text"],
  [`${CANVAS}"Open, 106`, "row 9"],
  [CANVAS.replace('"Ash, Ann"', "Ash, Ann"), 'the row of "Ash" has more cells'],
  [`${MOODLE}Total,,,,15`, 'the row of "Total" is no participant'],
  [MOODLE.replaceAll("20.00", '"Poor\nGood"'), "grade by points, not by a scale"],
])("a sheet that cannot go back is refused with its cause (%#)", (sheet, words) => {
  expect(() => read(sheet)).toThrow(words);
});

test.each([
  [MOODLE, "ashann_501_1_a.ts", "The work is from Canvas, and the sheet from Moodle"],
  [CANVAS, "anon_aB3dE_1_a.ts", "anonymous"],
  [CANVAS, "Ann Ash", "ID or login"],
])("a sheet in which nobody is found is refused (%#)", (sheet, file, words) => {
  expect(() => fill(sheet, { [file]: 1 })).toThrow(words);
});
