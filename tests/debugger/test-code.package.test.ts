// "Copy as test" must pass as pasted, so each test that it writes is run and compiled in a project.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as together from "big-bang-ts/together";
import { expect, test } from "vitest";
import { testCode } from "../../src/tools/debugger/model/test-code.ts";
import { createTimeline } from "../../src/tools/debugger/model/timeline.ts";
import * as library from "../../src/index.ts";
import { installedProject, node, npm } from "../support/installed.ts";

const { circle, load, mouse, press, release, ticks } = library;
const EVENTS = [
  ticks(3),
  press('"'),
  release('"'),
  mouse(1, 2, "move"),
  load("`${\n\u2028"),
  ticks(2),
];
const DOT = 'circle(n + 1, "solid", "red")';

/** Each is the code of a world after `n` ticks. */
const WORLDS = {
  number: "n",
  odd: '({ n, "a-b": [-0, Infinity, 5n, undefined, null], ["__proto__"]: 1, at: new Date(n), text: "\\n</script>" })',
  collections: "({ n, map: new Map([[{ n }, new Set([n])]]) })",
  instance: "new (class Ship { fuel = n; })()",
  "holding-an-image": `({ n, dot: ${DOT} })`,
  "images-in-a-set": `new Set([${DOT}])`,
  image: DOT,
  deep: "Array.from({ length: 50_000 }).reduce((rest) => ({ n, rest }), null)",
  huge: "Array(100_000).fill(n)",
  ring: "((ring) => Object.assign(ring, { ring }))({ n })",
  crash: "n === 5 ? JSON.parse('') : n",
};

const programOf = (world: string) =>
  `({ initial: { n: 0, part: Object(0).valueOf() }, toDraw: () => circle(1, "solid", "red"),
     onTick: (world = { n: 0, part: Object(0).valueOf() }) => ((n = 0) => ({ n, part: ${world} }))(world.n + 1) })`;

const FILM = '(n = 0) => circle(n, "solid", "red")';

const SHARED_EVENTS = [
  ...[1, 2].map(together.join),
  together.by(2, press("a")),
  together.leave(1),
  ticks(5),
];
const forSeveral = (name: string, world: string, origin = "export") => ({
  name,
  code: programOf(world).replace("({", "({ players: { min: 2, max: 2 },"),
  events: SHARED_EVENTS,
  origin,
});

const CASES = [
  ...Object.entries(WORLDS).map(([name, world]) => ({ name, code: programOf(world) })),
  { name: "from", code: programOf("n"), from: { n: 7, part: new Map([[1, 2]]) } },
  {
    name: "from-an-image",
    code: programOf("world.part"),
    from: { n: 7, part: circle(3, "solid", "red") },
  },
  { name: "no-events", code: programOf("n"), events: [] },
  { name: "calls-big-bang", code: programOf("n"), origin: "bigBang" },
  {
    name: "calls-animate",
    code: `({ initial: 0, onTick: (n) => n + 1, toDraw: ${FILM} })`,
    origin: "animate",
  },
  { name: "calls-debug", code: programOf("n"), origin: "debug" },
  forSeveral("several", "n"),
  forSeveral("several-crash", WORLDS.crash),
  forSeveral("several-checksum", DOT),
  forSeveral("calls-play-together", "n", "playTogether"),
  forSeveral("several-calls-debug", "n", "debug"),
];

test("every copied test compiles and passes as pasted, and fails when the program changes", async () => {
  const project = await installedProject();
  for (const { name, code, from, events = EVENTS, origin = "export" } of CASES) {
    const timeline = createTimeline(new Function("circle", `return ${code}`)(circle), {
      seed: 3,
      events,
      from,
    });
    while (timeline.advance());
    const use = {
      export: `export default ${code}`,
      bigBang: `bigBang(${code})`,
      animate: `animate(${FILM})`,
      debug: `import { debug } from "big-bang-ts/debugger";\ndebug(${code})`,
      playTogether: `import { playTogether } from "big-bang-ts/together";\nplayTogether(${code})`,
    };
    const folder = join(project, "copied", name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "program.ts"),
      `import { animate, bigBang, circle } from "big-bang-ts";\n${use[origin]};`,
    );
    const source = { path: "./program.ts", origin };
    writeFileSync(join(folder, "play.test.ts"), testCode(timeline, timeline.lastStep(), source));
  }
  const run = async (...only: string[]) => {
    const { stdout } = await node(project, [
      "node_modules/vitest/vitest.mjs",
      "run",
      "--reporter=json",
      ...only,
    ]);
    return JSON.parse(stdout);
  };
  const results = await run("copied");
  expect(results.testResults.filter((file) => file.status !== "passed")).toEqual([]);
  expect(results.numPassedTests).toBe(CASES.length);
  expect(await npm(project, ["run", "--silent", "typecheck"])).toMatchObject({
    status: 0,
    stdout: "",
  });

  for (const name of ["number", "deep"]) {
    const path = join(project, "copied", name, "program.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace("world.n + 1", "world.n + 2"));
  }
  expect((await run("copied/number", "copied/deep")).numFailedTests).toBe(2);
});
