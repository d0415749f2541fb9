import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/installed.ts";
import { bigBang, counter, COUNTER, folderOf, grade, inCheckout } from "./command.ts";
import { CANVAS, MOODLE, zipOf } from "./exports.ts";

const GOOD = counter();
const NO_RESET = counter("", "onKey: (n) => n,");
const rowsOf = (text) => Papa.parse(text.trimEnd(), { delimiter: "," }).data;

function gradeExport(files, sheet) {
  const folder = folderOf({ "export.zip": zipOf(files), "sheet.csv": sheet });
  return grade(COUNTER, join(folder, "export.zip"), "--gradebook", join(folder, "sheet.csv"));
}

/** Every file under a folder, hidden or not, with its text. */
function contentsOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() ? readFileSync(path, "utf8") : ""];
  });
}

test("Canvas's zip and gradebook give the same gradebook with the marks in it", async () => {
  const { status, stdout, read } = await gradeExport(
    {
      "ashann_101_11_program-1.ts": counter(
        'import { ONE } from "./one.ts";',
        "onTick: (n) => n + ONE,",
      ),
      "ashann_101_12_one-2.ts": "export const ONE = 1;",
      "bèlzoë_LATE_102_13_hw.zip": zipOf({ "hw/program.ts": NO_RESET }),
      "coxcy_103_14_program.ts": GOOD,
      "daydi_104_15_hw.7z": "7z",
      "gone_999_text.html": "<p>Sorry</p>",
    },
    CANVAS,
  );
  const expected = rowsOf(CANVAS);
  [expected[3][7], expected[4][7]] = ["20.00", "14.29"];
  expect([status, rowsOf(read("gradebook.csv"))]).toEqual([0, expected]);
  expect(rowsOf(read("grades.csv")).map((row) => row.slice(0, 4))).toEqual([
    ["name", "score", "max_score", "problem"],
    ["ashann_101", "7", "7", ""],
    ["bèlzoë_102", "5", "7", ""],
    ["coxcy_103", "7", "7", ""],
    ["daydi_104", "0", "7", expect.stringContaining("hw.7z cannot be opened")],
    ["gone_999", "0", "7", expect.stringContaining("a text or a link")],
  ]);
  expect(stdout).toMatch(/Not marked \(2\)\n {2}"daydi_104"/);
  expect(stdout).toMatch(/Matches nobody \(1\)\n {2}"gone_999"/);
  expect(stdout).toMatch(/Handed in nothing \(1\)\n {2}"Eng, Ed"/);
  expect(stdout).toMatch(/Late.*\(1\)\n {2}"bèlzoë_102"/);
});

test("Moodle's zip and worksheet give the same worksheet with the marks in it", async () => {
  const { read } = await gradeExport(
    {
      "Ann Ash_501_assignsubmission_file/program.ts": NO_RESET,
      "Zoë Bèl_502_assignsubmission_file_/hw.zip": zipOf({ "program.ts": GOOD }),
      "Cy Cox_503_assignsubmission_file/program.ts": GOOD,
    },
    MOODLE,
  );
  const expected = rowsOf(MOODLE);
  [expected[1][4], expected[2][4], expected[1][8]] = ["14.29", "20.00", "'=1+1"];
  expect(rowsOf(read("gradebook.csv"))).toEqual(expected);
});

test("every hand-in ends in a row and a folder of its own, with a mark or a reason", async () => {
  const { read, stdout, resultsOf } = await gradeExport(
    {
      "CON/program.ts": GOOD,
      "Last Jr..zip": zipOf({ "program.ts": GOOD }),
      "Same.zip": zipOf({ "program.ts": GOOD }),
      "Same.ZIP": zipOf({ "program.ts": NO_RESET }),
      "ann.ts": GOOD,
      "ed.tar.gz": "",
      "program.ts": GOOD,
      "two/program.ts": NO_RESET,
      "two/final.zip": zipOf({ "program.ts": GOOD }),
      "zoe/program.ts": GOOD,
    },
    CANVAS,
  );
  const rows = rowsOf(read("grades.csv")).slice(1);
  expect(rows.map(([name]) => name).join()).toBe(
    "CON,Last Jr.,Same.ZIP,Same.zip,ann,ed,program,two,zoe",
  );
  expect(rows.filter(([, score, , reason]) => score === "0" && reason === "")).toEqual([]);
  const scores = ["CON_", "Last Jr", "Same.ZIP", "Same.zip (2)"].map(
    (name) => resultsOf(name).score,
  );
  expect(scores).toEqual([7, 7, 5, 7]);
  expect([resultsOf("ann").score, resultsOf("program").score]).toEqual([7, 7]);
  expect(stdout).toMatch(/"two": .*final\.zip/);
  expect(stdout).toContain('"Same.zip": This may be the same student as Same.ZIP');
});

test("a game that throws in play is listed, and a missing folder's place is named", async () => {
  const { stdout } = await grade(
    COUNTER,
    folderOf({
      "ann/program.ts": GOOD,
      "bo/program.ts": counter("", "onKey: () => null.x"),
      "cy/program.ts": counter(
        'import { loadBitmap } from "big-bang-ts"; await loadBitmap("art/a.png");',
      ),
    }),
  );
  expect(stdout).toMatch(/Crashed.*\n\s*"bo": .*onKey/);
  expect(stdout).toContain('there is no folder "art" in the submission');
  expect(stdout).not.toContain('"ann"');
});

test("a second run leaves nothing that disagrees with it, and none of the user's files is lost", async () => {
  const { out, read } = await gradeExport(
    { "ann/program.ts": NO_RESET, "di/program.ts": GOOD },
    CANVAS,
  );
  folderOf({ "ann/comments.txt": "mine" }, out);
  const again = folderOf({ "ann/program.ts": GOOD, "bo/program.ts": GOOD });
  const { stdout } = await bigBang("grade", COUNTER, again, "--out", out);
  expect(readdirSync(out).sort()).toEqual(["ann", "bo", "class.html", "di", "grades.csv"]);
  expect(readdirSync(join(out, "ann")).sort()).toEqual([
    "comments.txt",
    "report.html",
    "results.json",
  ]);
  expect(stdout).toContain('"di": This folder has no row');
  folderOf({ "gradebook.csv": CANVAS }, out);
  const flags = ["--out", out, "--gradebook", join(out, "gradebook.csv")];
  expect((await bigBang("grade", COUNTER, again, ...flags)).stderr).toContain(
    "would be overwritten",
  );
  await bigBang("grade", COUNTER, again, "--out", out);
  expect(read("gradebook.csv")).toBe(CANVAS);
});

/** The processes whose command names this folder, each with its processor time in hundredths. */
function processesIn(folder) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(folder)) return [];
      return [Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[13])];
    } catch {
      return [];
    }
  });
}

test.runIf(existsSync("/proc/self")).each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "%s leaves the earlier results whole, and no process or temporary file",
  async (signal) => {
    const { out } = await grade(COUNTER, folderOf({ "ann/program.ts": NO_RESET }));
    const [before, temporary] = [contentsOf(out), scratchFolder()];
    const work = folderOf({ "ann/program.ts": GOOD, "bo/program.ts": counter("for (;;);") });
    const words = [inCheckout("dist/tools/cli/main.js"), "grade", COUNTER, work, "--out", out];
    const grader = spawn(process.execPath, words, { env: { TMPDIR: temporary }, stdio: "ignore" });
    await expect
      .poll(() => Math.max(...processesIn(temporary)), { timeout: 120_000 })
      .toBeGreaterThan(100);
    grader.kill(signal);
    expect(await once(grader, "exit")).toEqual([null, signal]);
    if (signal === "SIGKILL") await expect.poll(() => processesIn(temporary)).toEqual([]);
    expect([processesIn(temporary), readdirSync(temporary)]).toEqual([[], []]);
    expect(contentsOf(out)).toEqual(before);
  },
);
