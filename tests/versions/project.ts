// Somebody else's project: it has its own tools and its own Node, and then installs the package.
import { spawn } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../support/browser.ts";
import { packedTarball, resultOf, scratchFolder, usersEnvironment } from "../support/installed.ts";

export type Project = Awaited<ReturnType<typeof projectWith>>;

const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    module: "NodeNext",
    types: [],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
  },
  include: ["*.ts"],
};

/** The starter's game, in a project that has these tools and runs on the Node at this path. */
export async function projectWith(node: string, tools: readonly string[]) {
  const folder = scratchFolder();
  const env = {
    ...usersEnvironment(),
    PATH: [join(folder, "node_modules/.bin"), dirname(node), process.env.PATH].join(delimiter),
    CI: undefined, // or Vitest would write no snapshot
    NO_COLOR: "1",
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
  };

  /** Starts a command, whose words have no spaces in them. */
  function start(line: string) {
    const [file, ...words] = line.split(" ");
    return spawn(file, words, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] });
  }

  const run = (line: string) => resultOf(start(line));

  async function succeed(line: string): Promise<string> {
    const { status, stdout, stderr } = await run(line);
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  function write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  const read = (path: string) => readFileSync(join(folder, path));

  cpSync(join(ROOT, "starter/program.ts"), join(folder, "program.ts"));
  cpSync(join(ROOT, "course/hermit-crab"), join(folder, "assignment"), { recursive: true });
  cpSync(join(ROOT, "examples/hermit-crab"), join(folder, "class/ada"), { recursive: true });
  write("package.json", '{ "type": "module" }');
  write("tsconfig.json", JSON.stringify(TSCONFIG));
  write("eslint.config.js", 'export { default } from "big-bang-ts/eslint";');
  write("library.tgz", readFileSync(await packedTarball()));
  await succeed(`npm install --save-dev --save-exact ./library.tgz ${tools.join(" ")}`);
  return { folder, start, run, succeed, write, read };
}
