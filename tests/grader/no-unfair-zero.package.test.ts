import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { simulate, ticks } from "big-bang-ts";
import fc from "fast-check";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { compile } from "../../playground/language/compile.ts";
import { createChecks } from "../../playground/runner/checks.ts";
import { createLoader } from "../../playground/runner/modules.ts";
import { spriteLoader } from "../../playground/runner/packages.ts";
import { createPulse } from "../../playground/runner/pulse.ts";
import { isCodeName, isSpriteName } from "../../playground/work/project.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";
import { programIn } from "../../src/tools/project/no-page.ts";
import { zipWithRawNames } from "../project/raw-zip.ts";
import { scratchFolder } from "../support/installed.ts";
import { counter, COUNTER, folderOf, grade, inCheckout } from "./command.ts";
import { PICTURE, QUIRKS } from "./quirks.ts";

const LIB = 'import * as lib from "big-bang-ts";';

function workWith(names: readonly string[]) {
  const quirks = names.map((name) => QUIRKS[name]);
  const part = (field) => quirks.map((quirk) => quirk[field] ?? "").join("\n");
  const program = counter(`${LIB}\n${part("code")}`, part("fields"));
  return Object.assign({ "program.ts": program }, ...quirks.map(({ files }) => files));
}

/** A class with a student for each of these sets of files, by name. */
function classOf(students) {
  const all = Object.entries(students).flatMap(([name, files]) =>
    Object.entries(files).map(([path, data]) => [`${name}/${path}`, data]),
  );
  return folderOf(Object.fromEntries(all));
}

/** The world after three ticks, by the playground's own compiler, loader and checks. */
async function playedInPlayground(files) {
  const ignore = () => undefined;
  const entries = Object.entries(files).map(([path, data]) => [path, Buffer.from(data)]);
  const modules = entries
    .filter(([path]) => isCodeName(path))
    .map(([path, bytes]) => compile(path, bytes.toString()))
    .filter(({ kind }) => kind === "module");
  const sprites = Object.fromEntries(
    entries
      .filter(([path]) => isSpriteName(path))
      .map(([path, it]) => [path, it.toString("base64")]),
  );
  const pulse = createPulse(ignore);
  const checks = createChecks({ post: ignore, pulse, hush: ignore, onResult: ignore });
  const recorder = createRecorder(checks.onThrown);
  const loader = createLoader({ modules, sprites }, checks.standIns, undefined, recorder);
  const { program } = await programIn(() => loader.load("program.ts"), spriteLoader(sprites));
  return simulate(program, [ticks(3)]);
}

describe("work that plays in the playground is marked on how it plays", () => {
  const names = Object.keys(QUIRKS);
  const mixtures = fc.sample(fc.shuffledSubarray(names, { minLength: 2 }), {
    seed: 16,
    numRuns: 12,
  });
  const cases = [...names.map((name) => [name]), ...mixtures];
  let marked;
  beforeAll(async () => {
    marked = await grade(COUNTER, classOf(cases.map(workWith)));
  });

  test.each(cases.map((quirks, n) => [quirks.join(", "), n]))("with %s", async (_, n) => {
    const quiet = vi.spyOn(console, "debug").mockImplementation(() => undefined);
    onTestFinished(() => quiet.mockRestore());
    expect(await playedInPlayground(workWith(cases[n]))).toBe(3);
    const { score, output } = marked.resultsOf(String(n));
    expect(score, output).toBe(7);
  });
});

describe("what is amiss costs nothing, and is noted", () => {
  const PLAYS = `import program from "./game.ts"; ${LIB} lib.bigBang(program);`;
  const decor = (name) => ({
    "hw.zip": zipWithRawNames([
      [Buffer.from("program.ts"), counter('import "./décor.ts"; import "./шар.ts";')],
      [name, ""],
      [Buffer.from([0xe8, 0xa0, 0xe0, ...Buffer.from(".ts")]), ""],
    ]),
  });
  const ROWS = [
    [
      {
        "program.ts": counter('import "./ball.ts";'),
        "ball.ts": `${LIB}\n\nlib.checkExpect(1 + 1, 3);`,
      },
      "ball.ts, line 3: a check fails. checkExpect: the actual value is 2, but 3 was expected.",
    ],
    [
      { "program.ts": counter(`${LIB}\nlib.checkExpect(await 1, 2);`) },
      "program.ts, line 3: a check fails.",
    ],
    [
      { "program.ts": counter(`${LIB} lib.checkError(() => process.exit(1));`) },
      "It is marked without its checks. With them: The program exited",
    ],
    [
      { "program.ts": `${PLAYS} oops();`, "game.ts": counter() },
      "passed over: oops is not defined",
    ],
    [
      {
        "program.ts": counter(
          `${LIB} Promise.reject("late"); await new Promise((go) => setTimeout(go));`,
        ),
      },
      "An error was passed over",
    ],
    [{ "Program.ts": counter() }, "Program.ts is taken for program.ts."],
    [{ "program (1).ts": counter() }, "program (1).ts is taken for program.ts."],
    [{ "program.ts.txt": counter() }, "program.ts.txt is taken for program.ts."],
    [{ "worm.ts": counter() }, "worm.ts is taken for program.ts."],
    [
      { "worm.ts": counter(), "worm.test.ts": 'import "./worm";' },
      "worm.ts is taken for program.ts.",
    ],
    [{ "a/program.ts": "starter", "b/program.ts": counter() }, "b/program.ts is used, and not a/"],
    [
      { "program.ts": counter('import "./parts/ball.js";'), "ball (1).ts": "" },
      "There is no parts/ball.ts, so ball (1).ts is used.",
    ],
    [
      { "program.ts": counter(`${LIB} await lib.loadBitmap("toad.png");`), "Toad.PNG": PICTURE },
      // Where the file system forgives the capitals, there is nothing to note.
      process.platform === "linux" ? "There is no toad.png, so Toad.PNG is used." : "",
    ],
    [decor(Buffer.from("d\x82cor.ts", "latin1")), "There is no шар.ts, so"],
    [decor(Buffer.from("décor.ts".normalize("NFD"))), "There is no шар.ts, so"],
  ];
  let marked;
  beforeAll(async () => {
    marked = await grade(COUNTER, classOf(ROWS.map(([files]) => files)));
  });

  test.each(ROWS.map(([, note], n) => [note, n]))("%s (%i)", (note, n) => {
    expect(marked.resultsOf(String(n))).toMatchObject({
      score: 7,
      output: expect.stringContaining(note),
    });
    expect(marked.read(`${n}/report.html`)).toContain(note);
  });
});

describe.runIf(existsSync("/proc/self"))("a runaway", () => {
  const inProc = (pid, file) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, "utf8");
    } catch {
      return "";
    }
  };

  /** Starts the grader on a program, with a way to list the processes that it has made for it. */
  function startGrader(program) {
    const TMPDIR = scratchFolder();
    const words = ["grade", COUNTER, folderOf({ "program.ts": program }), "--out", scratchFolder()];
    const grader = spawn(process.execPath, [inCheckout("dist/tools/cli/main.js"), ...words], {
      env: { ...process.env, TMPDIR },
    });
    onTestFinished(() => void grader.kill("SIGKILL"));
    const children = () =>
      readdirSync("/proc").filter(
        (pid) => /^\d+$/.test(pid) && inProc(pid, "cmdline").includes(TMPDIR),
      );
    return { grader, children, TMPDIR };
  }

  test("that loops is ended, and its folder removed, when the grader is killed", async () => {
    const { grader, children, TMPDIR } = startGrader(counter("for (;;);"));
    const isLooping = (pid) => Number(inProc(pid, "stat").split(" ")[13]) > 100;
    await expect.poll(() => children().some(isLooping), { timeout: 60_000 }).toBe(true);
    grader.kill("SIGKILL");
    await expect
      .poll(() => [...children(), ...readdirSync(TMPDIR)], { timeout: 10_000 })
      .toEqual([]);
  });

  test.each(["new Array(1e6).fill(1)", "new Uint8Array(2e9).fill(1)", "({ n: all.length })"])(
    "that fills memory with %s is stopped within 700 MB",
    async (part) => {
      const { grader, children } = startGrader(
        counter(`const all = []; for (;;) all.push(${part});`),
      );
      let [peak, printed] = [0, ""];
      grader.stdout.on("data", (chunk) => (printed += chunk));
      const peakOf = (pid) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(inProc(pid, "status"))?.[1] ?? 0);
      const timer = setInterval(() => (peak = Math.max(peak, ...children().map(peakOf))), 10);
      await new Promise((resolve) => grader.on("close", resolve));
      clearInterval(timer);
      expect(printed).toContain("ran out of memory");
      expect(peak).toBeGreaterThan(100e6);
      expect(peak).toBeLessThan(700e6);
    },
  );
});

describe("a call of an export", () => {
  const JUDGES = {
    images: `const wide = await s.call("twice", { parts: [circle(5, "solid", "red")] });
      checkExpect(wide, beside(circle(5, "solid", "red"), circle(5, "solid", "red")));`,
    "what JSON loses": `const odd = [new Map([[1, new Set([NaN])]]), undefined, -Infinity, 2n, tone("A4", 1)];
      checkExpect(await s.call("same", odd), odd);`,
    functions: `checkExpect(await s.call("map", (n) => square(n, "solid", "red"), [1]), [square(1, "solid", "red")]);`,
    "a function for a game": `const first = await s.start({ call: ["game", (n) => n + 5] });
      checkExpect((await first.after([ticks(2)])).texts, ["10"]);`,
    "a function that throws": 'await s.call("map", () => { throw new Error("no"); }, [1]);',
    "a circle of records": 'const a = {}; a.a = a; await s.call("same", a);',
    "no name": "await s.call(undefined);",
    "a bad seed": 'await s.start({ seed: "one" });',
    "a call that is no list": 'await s.start({ call: "game" });',
    "no box": "await (await s.start()).shapesIn(undefined);",
  };
  let [marked, results] = [];
  beforeAll(async () => {
    const items = Object.entries(JUDGES).map(
      ([name, body]) => `{ name: "${name}", points: 1, async judge(s) { ${body} } }`,
    );
    const assignment = folderOf({
      "assignment.json": readFileSync(join(COUNTER, "assignment.json")),
      "rubric.ts": `import { beside, checkExpect, circle, square, ticks, tone } from "big-bang-ts";
        export default [${items.join()}];`,
    });
    const program = counter(`${LIB}
      export const twice = ({ parts: [image] }) => lib.beside(image, image);
      export const same = (value) => value;
      export const map = (change, list) => list.map(change);
      export const game = (onTick) => ({ initial: 0, onTick, toDraw: (n) => text(String(n), 9, "red") });`);
    marked = await grade(assignment, folderOf({ "ann/program.ts": program }));
    results = marked.resultsOf("ann").tests;
  });

  test.each(Object.keys(JUDGES).slice(0, 4))("carries %s", (name) => {
    expect(results.find((it) => it.name === name)).toMatchObject({ score: 1, output: "" });
  });

  test("passes on to the student's code what the rubric's function throws", () => {
    expect(results[4].output).toMatch(/^map\(.*\) failed: no$/);
  });

  test.each(Object.keys(JUDGES).slice(5))("with %s is the rubric's mistake", (name) => {
    expect(results.find((it) => it.name === name).output).toContain("The rubric itself failed");
    expect(marked.status).toBe(1);
    expect(marked.resultsOf("ann").output).toContain("4 of 10 points");
  });
});
