// The package as a user gets it: packed from the built dist/, and installed outside the checkout.
// An install is slow, so test files share one, and each works in a copy made of hard links.
import { spawn, type ChildProcessByStdio } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export interface Result {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const SHARED = join(tmpdir(), `big-bang-installed-${hashOf(CHECKOUT)}`);
const COMMAND = "dist/tools/cli/main.js";

const scratch: string[] = [];
afterAll(() => scratch.splice(0).forEach(remove));

/** An empty folder outside the checkout, which goes when this file's tests end. */
export function scratchFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "big-bang-test-")));
  scratch.push(folder);
  return folder;
}

let tarball: Promise<string> | undefined;

/** The path of what `npm pack` makes of the checkout, as it is built now. */
export function packedTarball(): Promise<string> {
  return (tarball ??= (async () => {
    const folder = scratchFolder();
    await succeed(npm(folder, ["pack", "--ignore-scripts", CHECKOUT]));
    return join(folder, fs.readdirSync(folder)[0]);
  })());
}

/** A fresh project from `big-bang new`, with that tarball installed. Leave node_modules unchanged. */
export async function installedProject(): Promise<string> {
  const packed = await packedTarball();
  const project = join(scratchFolder(), "project");
  await alone(async () => {
    const master = join(SHARED, "project");
    const stamp = join(SHARED, hashOf(fs.readFileSync(packed)));
    if (!fs.existsSync(stamp)) {
      remove(SHARED);
      fs.mkdirSync(SHARED);
      await succeed(node(SHARED, [join(CHECKOUT, COMMAND), "new", master]));
      fs.copyFileSync(packed, join(master, "vendor", fs.readdirSync(join(master, "vendor"))[0]));
      await succeed(npm(master, INSTALL));
      fs.writeFileSync(stamp, "");
    }
    fs.cpSync(master, project, {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
    linkAll(join(master, "node_modules"), join(project, "node_modules"));
  });
  return project;
}

export const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

/** The `big-bang` that is installed in a project, as a file for Node to run. */
export function commandIn(project: string): string {
  return join(project, "node_modules/big-bang-ts", COMMAND);
}

export function bigBangCommand(project: string, words: readonly string[], folder = project) {
  return node(folder, [commandIn(project), ...words]);
}

export function node(folder: string, words: readonly string[]): Promise<Result> {
  return run(process.execPath, words, folder, false);
}

/** On Windows npm is a batch file, which only a shell can start. */
export function npm(folder: string, words: readonly string[]): Promise<Result> {
  const shell = process.platform === "win32";
  return run("npm", shell ? words.map((word) => `"${word}"`) : words, folder, shell);
}

/** What our own npm and Vitest put in the environment is no part of a user's. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const ours = /^(VITEST|NODE_ENV$|NODE_PATH$|npm_(package|lifecycle|config_local))/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
}

function run(file: string, words: readonly string[], cwd: string, shell: boolean): Promise<Result> {
  const env = usersEnvironment();
  return resultOf(spawn(file, words, { cwd, env, shell, stdio: ["ignore", "pipe", "pipe"] }));
}

export function resultOf(child: ChildProcessByStdio<null, Readable, Readable>): Promise<Result> {
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, stdout, stderr }));
  });
}

async function succeed(running: Promise<Result>): Promise<void> {
  const { status, stdout, stderr } = await running;
  if (status !== 0) throw new Error(stdout + stderr);
}

/** Runs an action while no other test file does. A lock whose process has died is taken over. */
async function alone(action: () => Promise<void>): Promise<void> {
  const lock = `${SHARED}.lock`;
  while (!attempt(() => fs.writeFileSync(lock, String(process.pid), { flag: "wx" }))) {
    let owner = process.pid; // if the lock has gone meanwhile, there is nothing to take over
    attempt(() => (owner = Number(fs.readFileSync(lock, "utf8")) || owner));
    if (attempt(() => process.kill(owner, 0))) await setTimeout(200);
    else remove(lock);
  }
  try {
    await action();
  } finally {
    remove(lock);
  }
}

function attempt(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function linkAll(from: string, to: string): void {
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) linkAll(source, target);
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else fs.linkSync(source, target);
  }
}

function remove(path: string): void {
  fs.rmSync(path, { recursive: true, force: true });
}

function hashOf(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 12);
}
