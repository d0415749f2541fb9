import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../support/installed.ts";
import { bigBang, folderOf, inCheckout, run } from "./command.ts";

let [root, zip] = [];

/** Lays the zip out as Gradescope does under /autograder. */
beforeAll(async () => {
  root = scratchFolder();
  const file = join(scratchFolder(), "autograder.zip");
  expect(
    (await bigBang("gradescope", inCheckout("course/hermit-crab"), "--out", file)).status,
  ).toBe(0);
  zip = readFileSync(file);
  folderOf(unzipSync(zip), join(root, "source"));
  copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  chmodSync(join(root, "run_autograder"), 0o755);
});

async function submit(fill) {
  rmSync(join(root, "submission"), { recursive: true, force: true });
  fill(join(root, "submission"));
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  expect(await run(join(root, "run_autograder"), [], { cwd: root, env })).toMatchObject({
    status: 0,
  });
  return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
}

test("the two scripts are executable, at the root of the zip", () => {
  for (const name of ["setup.sh", "run_autograder"]) {
    // In the central directory, a file's Unix mode stands six bytes before its name.
    const entry = zip.indexOf(name, zip.readUInt32LE(zip.length - 6));
    expect(zip.readUInt16LE(entry - 6)).toBe(0o100755);
    expect(readFileSync(join(root, "source", name), "utf8")).toMatch(/^#!\/usr\/bin\/env bash\n/);
  }
});

test("run_autograder marks work in an extra folder, with nothing but Node, and hides what is hidden", async () => {
  const results = await submit((to) =>
    cpSync(inCheckout("examples/hermit-crab"), join(to, "hw"), { recursive: true }),
  );
  expect(results).toMatchObject({
    score: 20,
    output: "12 of 12 points on the visible items.",
    stdout_visibility: "hidden",
  });
  for (const { name, visibility, ...rest } of results.tests) {
    expect(visibility).toBe(name.startsWith("Tests") ? "after_published" : "visible");
    expect(rest).toEqual({
      score: rest.max_score,
      max_score: expect.any(Number),
      status: "passed",
      output: expect.any(String),
    });
  }
});

test("a submission with no program still gets a result", async () => {
  const results = await submit((to) => folderOf({ "essay.pdf": "" }, to));
  expect(results).toMatchObject({ score: 0, output: expect.stringContaining("has no program.ts") });
});

test("setup.sh fetches Node when the machine's is too old, and adds the rasteriser", async () => {
  const npm = '#!/bin/sh\nmkdir -p "$3/node_modules/@napi-rs/canvas"\n';
  const mirror = folderOf({ "node-v22/bin/npm": npm, "old/node": "#!/bin/sh\nexit 1\n" });
  for (const tool of ["node-v22/bin/npm", "old/node"]) chmodSync(join(mirror, tool), 0o755);
  await run("tar", ["-czf", "node.tar.gz", "node-v22"], { cwd: mirror });
  const archive = readFileSync(join(mirror, "node.tar.gz"));
  const sum = createHash("sha256").update(archive).digest("hex");
  const listing = ["x64", "arm64"]
    .map((arch) => `${sum}  node-v22-linux-${arch}.tar.gz\n`)
    .join("");
  const server = createServer(({ url }, response) =>
    response.end(url.endsWith(".txt") ? listing : archive),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const env = {
    PATH: `${mirror}/old:/usr/bin:/bin`,
    NODEJS_ORG_MIRROR: `http://127.0.0.1:${server.address().port}`,
  };
  const source = folderOf({
    "assignment/rubric.ts": "",
    "node_modules/kept": "",
    "setup.sh": readFileSync(join(root, "source/setup.sh")),
  });
  expect(
    await run("bash", [join(source, "setup.sh")], { env }).finally(() => server.close()),
  ).toMatchObject({ status: 0 });
  const made = ["node/bin/npm", "node_modules/@napi-rs/canvas", "node_modules/kept"];
  expect(made.filter((path) => existsSync(join(source, path)))).toEqual(made);
});
