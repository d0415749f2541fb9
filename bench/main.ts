// `npm run bench` runs every bench/NAME/index.ts, and `npm run bench -- NAME…` those named.
// A name may be followed by the parts to run, as in `frames:text,tiles`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from "node:os";
import { fileURLToPath } from "node:url";

const GIBIBYTE = 2 ** 30;

const moduleOf = (name: string): URL => new URL(`${name}/index.ts`, import.meta.url);
const known = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  existsSync(moduleOf(name)),
);
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name.replace(/:.*/, "")));

if (unknown === undefined) {
  console.log(describeMachine());
  const failed = (named.length > 0 ? named : known).filter((name) => !runAlone(name));
  if (failed.length > 0) fail(`${failed.join(", ")} did not finish.`);
} else {
  fail(`there is no benchmark "${unknown}". There are: ${known.join(", ")}.`);
}

function describeMachine(): string {
  const cores = `${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`;
  const memory = `${Math.round(totalmem() / GIBIBYTE)} GiB`;
  return `${cores}, ${memory}, ${type()} ${machine()}, Node ${process.version}`;
}

/** Each gets a process of its own, so that none inherits another's garbage or compiled code. */
function runAlone(choice: string): boolean {
  const [name = "", ...parts] = choice.split(/[:,]/);
  console.log(`\n## ${name} (load average ${(loadavg()[0] ?? 0).toFixed(1)})\n`);
  const code = `await (await import(${JSON.stringify(moduleOf(name))})).run(...${JSON.stringify(parts)});`;
  const flags = [...process.execArgv, "--expose-gc", "--input-type=module", "--eval", code];
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  return spawnSync(process.execPath, flags, { cwd, stdio: "inherit" }).status === 0;
}

function fail(message: string): void {
  console.error(`bench: ${message}`);
  process.exitCode = 1;
}
