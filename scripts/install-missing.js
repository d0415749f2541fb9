// Lets `npm start` and `npm test` work on a fresh clone. It runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`big-bang-ts needs Node 20.19+, 22.12+ or 24+; this is ${process.version}.`);
  process.exit(1);
}

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = readJson("package.json");
const locked = readJson("package-lock.json").packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing what big-bang-ts needs. This happens once.");
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync("npm install --include=dev", { stdio: "inherit", shell: true });
  process.exitCode = status ?? 1;
}
