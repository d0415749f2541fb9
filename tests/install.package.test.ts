import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { describe, expect, test, beforeAll } from "vitest";
import { launchChromium, ROOT, visit } from "./support/browser.ts";
import { INSTALL, node, npm, packedTarball, scratchFolder } from "./support/installed.ts";

const PROGRAM = `
import { circle, emptyScene, placeImage, text, update } from "big-bang-ts";
export default {
  initial: { y: 0 },
  onTick: (world) => update(world, (draft) => (draft.y += 10)),
  toDraw: ({ y }) => placeImage(circle(10, "solid", "red"), 50, y, emptyScene(100, 100)),
  stopWhen: ({ y }) => y >= 100,
  lastScene: () => text("Landed", 20, "black"),
};`;

const FILES = {
  "package.json": '{ "type": "module" }',
  "program.js": PROGRAM,
  "play.js": `
    import { parseTrace, replay, sceneOf, serializeTrace, textsOf, ticks, toPng } from "big-bang-ts";
    import { findPlay } from "big-bang-ts/testing";
    import program from "./program.js";
    const trace = findPlay(program, { goal: program.stopWhen });
    const scene = sceneOf(program, replay(program, parseTrace(serializeTrace(trace)).right).right);
    console.log(textsOf(scene).join());
    await toPng(scene).catch((error) => console.log(error.message));`,
  "index.html": `<link rel="icon" href="data:,"><script type="module">
    import { bigBang } from "big-bang-ts";
    import program from "./program.js";
    bigBang(program);</script>`,
};

describe.each([
  ["a tarball", packedTarball],
  ["a git URL", () => `git+${pathToFileURL(ROOT).href}`],
])("installed from %s", (_, source) => {
  let project: string;

  beforeAll(async () => {
    project = scratchFolder();
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
    expect(await npm(project, [...INSTALL, await source()])).toMatchObject({ status: 0 });
  });

  test("it brings none of the heavy tools", () => {
    const { peerDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const installed = (name: string) => existsSync(join(project, "node_modules", name));
    expect(Object.keys(peerDependencies).filter(installed)).toEqual([]);
  });

  test("a program runs in plain Node, and asking for pixels says what to install", async () => {
    const { stdout, stderr } = await node(project, ["play.js"]);
    expect(stderr).toBe("");
    expect(stdout).toMatch(/^Landed\n.*@napi-rs\/canvas/);
  });

  test("a program runs in a Vite page", async () => {
    const settings = { host: "127.0.0.1", port: 0 };
    const server = await createServer({
      root: project,
      configFile: false,
      logLevel: "error",
      server: settings,
    });
    await server.listen();
    const browser = await launchChromium();
    try {
      const { page, errors } = await visit(browser, server.resolvedUrls?.local[0] ?? "");
      await expect.poll(() => page.textContent("[aria-live]")).toBe("Landed");
      expect(errors).toEqual([]);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });
});
