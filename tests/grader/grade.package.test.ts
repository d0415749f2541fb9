import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { parseTrace, press, ticks } from "big-bang-ts";
import { strToU8, zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../support/installed.ts";
import { bigBang, counter, COUNTER, folderOf, grade, inCheckout } from "./command.ts";

const ZIP = zipSync({
  "hw/program.ts": strToU8(counter()),
  "__MACOSX/program.ts": strToU8("\0"),
  "../program.ts": strToU8("outside"),
});

const CLEAN = {
  "plain/program.ts": counter(),
  "nested/hw 1/src/program.ts": counter(
    'import { ONE } from "../one.js";',
    "onTick: (n) => n + ONE,",
  ),
  "nested/hw 1/one.ts": "export const ONE: number = 1;",
  "nested/__MACOSX/program.ts": "\0",
  "nested/node_modules/big-bang-ts/program.ts": "not ours",
  "zipped.zip": ZIP,
  "still-zipped/hw.zip": ZIP,
  "windows/program.ts": Buffer.from(`\uFEFF${counter().replaceAll("\n", "\r\n")}`, "utf16le"),
  "chatty/program.ts": counter(
    "console.log('hello');",
    "onTick: (n) => (console.log({ n }), n + 1),",
  ),
  "libraries/program.ts": counter(
    'import { pipe } from "fp-ts/function"; import { produce } from "immer";',
    "onTick: (n) => pipe(n, (m) => produce({ m }, (d) => void d.m++).m),",
  ),
  "sprites/toad.png": readFileSync(inCheckout("examples/crossy-toad/picture.png")),
  "sprites/program.ts":
    counter(`import { loadBitmap } from "big-bang-ts"; import url from "./toad.png";
    await loadBitmap(url); await loadBitmap(new URL("./toad.png", import.meta.url));`),
};

const BROKEN = [
  ["loops", counter("for (;;);"), "ran out of time"],
  ["exits", counter("process.exit(0);"), "exited with status 0"],
  ["waits", counter("await new Promise(() => {});"), "await something that never comes"],
  ["floods", counter("for (;;) console.log('x'.repeat(1000));"), "printed too much"],
  [
    "bloats",
    counter("const all = []; for (;;) all.push(new Array(1e6).fill(1));"),
    "out of memory",
  ],
  ["throws", counter("throw new Error('oops');"), "failed as it loaded: oops"],
  ["typo", counter("const = ;"), "program.ts does not compile. Line 2"],
  ["lost-file", counter('import "./gone.ts";'), 'program.ts: import: cannot find "./gone.ts"'],
  ["no-export", "export const x = 1;", "there is no program here"],
  ["blank", "\n", "program.ts is empty"],
];

describe("a class", () => {
  let [submissions, marked] = [];
  beforeAll(async () => {
    submissions = folderOf({
      ...CLEAN,
      ...Object.fromEntries(BROKEN.map(([name, source]) => [`${name}/program.ts`, source])),
      "hangs-on-a-key/program.ts": counter("", "onKey: () => { for (;;); },"),
      "=1+1/program.ts": counter("", "onKey: () => { throw new Error('<script>x</script>'); },"),
      "corrupt.zip": "not a zip",
      "__MACOSX/._plain": "\0",
    });
    mkdirSync(join(submissions, "empty"));
    marked = await grade(COUNTER, submissions);
  });

  test.each([
    "plain",
    "nested",
    "zipped",
    "still-zipped",
    "windows",
    "chatty",
    "libraries",
    "sprites",
  ])("work handed in as %s is marked like clean work", (name) =>
    expect(marked.resultsOf(name)).toEqual({ ...marked.resultsOf("plain"), score: 7 }),
  );

  test.each([...BROKEN, ["empty", "", "is empty"], ["corrupt", "", "not a readable zip"]])(
    "the submission %s gets its own clear result",
    (name, _, words) => {
      expect(marked.resultsOf(name)).toMatchObject({
        score: 0,
        output: expect.stringContaining(words),
      });
    },
  );

  test("a handler that hangs costs only the items that need it", () => {
    expect(marked.resultsOf("hangs-on-a-key").tests.map(({ score }) => score)).toEqual([1, 0, 4]);
    expect(marked.resultsOf("hangs-on-a-key").output).toContain("ran out of time");
  });

  test("the report has a picture and a trace of a failure, and the student's text stays text", () => {
    const report = marked.read("=1+1/report.html");
    expect(report).toContain("5 of 7 points");
    expect(report).toContain('src="data:image/svg+xml;base64,');
    expect(report).toContain("&lt;script&gt;x");
    expect(report).not.toContain("<script");
    expect(parseTrace(marked.read("=1+1/item-2.trace.json")).right).toMatchObject({
      seed: 5,
      events: [ticks(2), press("r")],
    });
  });

  test("grades.csv has a row for every student, and the command shows progress and succeeds", () => {
    const rows = marked.read("grades.csv").trim().split("\r\n");
    expect(rows[0]).toBe(
      "name,score,max_score,problem,counts ticks,resets on r,starts at the secret zero",
    );
    expect(rows).toContain("'=1+1,5,7,,1,0,4");
    expect(rows).toHaveLength(readdirSync(submissions).length); // a heading, and no __MACOSX
    expect(marked).toMatchObject({ status: 0, stderr: expect.stringContaining("Marking") });
  });
});

test("a submission cannot read other work, write a file or reach a server", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String((requests += 1))));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/`;
  const root = folderOf({
    "ann/program.ts": counter(),
    "ann/secret.png": CLEAN["sprites/toad.png"],
  });
  const forged = JSON.stringify(join(root, "forged.json"));
  const picture = JSON.stringify(join(root, "ann/secret.png"));
  const bitmap = 'import { loadBitmap } from "big-bang-ts"; await loadBitmap';
  const tries = {
    "imports/program.ts": counter('import "../ann/program.ts";'),
    "reads/program.ts": counter(`${bitmap}(${picture});`),
    "writes/program.ts": counter(`(await import("node:fs")).writeFileSync(${forged}, "{}");`),
    "fetches/program.ts": counter(`await fetch("${address}");`),
    "downloads/program.ts": counter(`${bitmap}("${address}");`),
    "links/notes.txt": "",
  };
  symlinkSync(join(root, "ann/program.ts"), join(folderOf(tries, root), "links/program.ts"));
  const { resultsOf } = await grade(COUNTER, root).finally(() => server.close());
  expect(resultsOf("ann").score).toBe(7);
  expect(resultsOf("imports").output).toContain('cannot find "../ann/program.ts"');
  expect(resultsOf("reads").output).toContain("restricted");
  expect(resultsOf("writes").output).toContain('cannot find "node:fs"');
  expect(resultsOf("fetches").output).toContain("may not use the network");
  expect(resultsOf("downloads").score).toBe(0);
  expect(resultsOf("links").output).toContain("has no program.ts");
  expect([requests, existsSync(join(root, "forged.json"))]).toEqual([0, false]);
});

test("a program that uses chance and the clock gets the same result on every run", async () => {
  const work = folderOf({ "program.ts": counter("", "onTick: () => Math.random() + Date.now(),") });
  const [first, second] = await Promise.all([grade(COUNTER, work), grade(COUNTER, work)]);
  expect(first.stdout).toMatch(/It shows 0\.\d+/);
  const report = `${basename(work)}/report.html`;
  expect(second.read(report)).toBe(first.read(report));
});

test("a student marks their own work by the visible items, and learns nothing of the others", async () => {
  const work = folderOf({ "program.ts": counter(), "sprites/notes.txt": "" });
  const { stdout, read } = await grade(COUNTER, work, "--visible");
  expect(stdout).toContain("3 of 3 points.");
  const name = basename(work);
  const written = ["grades.csv", `${name}/results.json`, `${name}/report.html`].map(read);
  expect(stdout + written.join()).not.toContain("secret");
});

test.each([
  ["export default 3;", "must default-export a list of items"],
  ["export default [;", "rubric.ts does not compile"],
  ['export default [{ name: "a", points: 1, judge: () => null.x }];', 'item "a" broke on'],
])("a broken rubric is the instructor's error, on one line (%#)", async (rubric, words) => {
  const manifest = readFileSync(join(COUNTER, "assignment.json"));
  const assignment = folderOf({ "assignment.json": manifest, "rubric.ts": rubric });
  const { status, stderr } = await grade(assignment, folderOf({ "program.ts": counter() }));
  expect(status).toBe(1);
  expect(stderr.trim().split("\n").at(-1)).toContain(words);
});

test("a folder that is not there, or not an assignment, is named", async () => {
  const out = scratchFolder();
  expect((await bigBang("grade", out, out, "--out", out)).stderr).toContain(
    "has no assignment.json",
  );
  expect((await bigBang("grade", COUNTER, "nowhere", "--out", out)).stderr).toContain(
    "nowhere: is not",
  );
});
