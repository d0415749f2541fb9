import {
  cpSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readShared } from "../../playground/work/link.ts";
import { bigBang, folderOf, grade, inCheckout } from "../grader/command.ts";
import { PICTURE } from "../grader/quirks.ts";
import { bigBangCommand, installedProject, npm, scratchFolder } from "../support/installed.ts";

const pathsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

let [project, lander] = [];
beforeAll(async () => {
  project = await installedProject();
  lander = join(scratchFolder(), "my lander");
  expect(await bigBangCommand(project, ["assignment", lander])).toMatchObject({ status: 0 });
});

/** A copy of the new assignment, with these files added. */
function landerWith(files) {
  const folder = scratchFolder();
  cpSync(lander, folder, { recursive: true });
  return folderOf(files, folder);
}

async function handOut(assignment, ...flags) {
  const out = join(scratchFolder(), "handout");
  return { ...(await bigBang("handout", assignment, "--out", out, ...flags)), out };
}

test("in a new assignment, the solution gets full marks and the starter one point", async () => {
  const students = scratchFolder();
  cpSync(join(lander, "hidden/solution"), join(students, "solution"), { recursive: true });
  cpSync(join(lander, "starter"), join(students, "starter"), { recursive: true });
  const { resultsOf, status } = await grade(lander, students);
  expect([status, resultsOf("solution").score, resultsOf("starter").score]).toEqual([0, 10, 1]);
});

describe("a handout", () => {
  let made;
  beforeAll(async () => {
    const assignment = landerWith({ "starter/art/moon.png": PICTURE });
    made = await handOut(assignment, "--playground", "https://example.edu/play.html#lesson=1");
  });

  test("has a project whose tests pass, and which the visible items mark", async () => {
    const game = join(made.out, "game");
    expect(pathsIn(join(made.out, "assignment"))).toEqual([
      "assignment.json",
      "handout.md",
      "rubric.ts",
    ]);
    expect(readFileSync(join(game, "README.md"), "utf8")).toMatch(/^# Lander/);
    expect(readFileSync(join(game, "art/moon.png")).equals(PICTURE)).toBe(true);
    symlinkSync(join(project, "node_modules"), join(game, "node_modules"), "junction");
    const tested = await npm(game, ["test"]);
    expect(tested.status, tested.stdout + tested.stderr).toBe(0);
    cpSync(join(lander, "hidden/solution/program.ts"), join(game, "program.ts"));
    const words = ["grade", "../assignment", ".", "--out", "marks"];
    expect((await bigBangCommand(project, words, game)).stdout).toContain("6 of 6 points.");
  });

  test("has a link that opens the starter, without the tests that need Vitest", async () => {
    const [address, code] = readFileSync(join(made.out, "playground-link.txt"), "utf8").split(
      "#code=",
    );
    expect(address).toBe("https://example.edu/play.html");
    expect((await readShared(code)).right).toEqual({
      name: "Lander",
      files: { "program.ts": readFileSync(join(lander, "starter/program.ts"), "utf8") },
      sprites: { "art/moon.png": PICTURE.toString("base64") },
    });
    expect(made.stdout).toContain("The link is without program.test.ts.");
  });
});

test("nothing hidden is handed out, by any name or link", async () => {
  const assignment = landerWith({
    "answers/key.ts": "SECRET",
    "hidden/notes.md": "SECRET",
    "starter/HIDDEN/key.ts": "SECRET",
    "autograder.zip": "SECRET",
    "marks/grades.csv": "SECRET",
    "marks/ann/results.json": "SECRET",
  });
  const at = (path) => join(assignment, path);
  renameSync(at("hidden"), at("Hidden"));
  symlinkSync(at("answers"), at("Hidden/answers"), "junction");
  symlinkSync(at("Hidden"), at("starter/peek"), "junction");
  linkSync(at("Hidden/notes.md"), at("starter/notes.md"));
  const { out, stdout } = await handOut(assignment);
  const leaks = pathsIn(out).filter(
    (path) =>
      /hidden|sinks/i.test(path) || readFileSync(join(out, path), "utf8").includes("SECRET"),
  );
  expect(leaks).toEqual([]);
  expect(stdout).toContain("Left out starter/peek, a link.");
  expect(stdout).toContain("Left out answers/key.ts, which is also in hidden/.");
});

test.each(["breakout", "crossy-toad", "hermit-crab", "worm"])(
  "%s can be handed out",
  async (name) => {
    const { status, stderr, out } = await handOut(inCheckout(`course/${name}`));
    expect([status, stderr, readdirSync(out).sort()]).toEqual([
      0,
      "",
      ["assignment", "game", "playground-link.txt"],
    ]);
  },
);

test.each([
  [
    { "rubric.ts": 'export { default } from "./hidden/rubric.ts";' },
    [],
    "could not run the visible rubric",
  ],
  [{ "rubric.ts": 'export default ["hidden/sinks.ts"];' }, [], "rubric.ts names hidden/sinks.ts"],
  [{}, ["--playground", "example.edu"], "--playground: expects an address"],
])(
  "a handout that would not work is refused, and nothing is written (%#)",
  async (files, flags, words) => {
    const { status, stderr, out } = await handOut(landerWith(files), ...flags);
    expect([status, stderr, existsSync(out)]).toEqual([1, expect.stringContaining(words), false]);
  },
);

test("neither command writes over anything, and a handout needs a starter", async () => {
  const [full, bare] = [folderOf({ "essay.txt": "mine" }), landerWith({})];
  rmSync(join(bare, "starter"), { recursive: true });
  expect((await bigBang("assignment", full)).stderr).toContain("is not empty");
  expect((await bigBang("handout", lander, "--out", full)).stderr).toContain("is not empty");
  expect((await bigBang("handout", lander, "--out", join(lander, "a"))).stderr).toContain(
    "outside",
  );
  expect((await handOut(bare)).stderr).toContain("has no starter/program.ts");
  expect(pathsIn(full)).toEqual(["essay.txt"]);
});
