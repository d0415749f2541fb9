import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A folder of examples/ that has a program.ts. */
export interface Example {
  readonly name: string;
  /** In Markdown; "" if there is none. */
  readonly readme: string;
  readonly hasPicture: boolean;
  /** Its TypeScript, in reading order. */
  readonly files: readonly SourceFile[];
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** The games, and then the warm-ups from the simplest. Any other example comes after these. */
const EXAMPLE_ORDER = [
  "breakout",
  "arcade-breakout",
  "crossy-toad",
  "platformer",
  "pong",
  "ducklings",
  "level-editor",
  "life",
  "rocket",
  "traffic-light",
  "text-editor",
  "hermit-crab",
  "fsm",
  "piano",
];

const FILE_ORDER = ["program.ts", "world.ts"];

/** Reads every example, Breakout first. */
export function findExamples(folder = join(ROOT, "examples")): readonly Example[] {
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, "program.ts")));
  return inOrder(names, EXAMPLE_ORDER).map((name) => readExample(name, join(folder, name)));
}

function readExample(name: string, folder: string): Example {
  const entries = readdirSync(folder);
  const read = (file: string): string =>
    readFileSync(join(folder, file), "utf8")
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  const sources = entries.filter((file) => file.endsWith(".ts"));
  return {
    name,
    readme: entries.includes("README.md") ? read("README.md") : "",
    hasPicture: entries.includes("picture.png"),
    files: inOrder(sources, FILE_ORDER).map((file) => ({ name: file, text: read(file) })),
  };
}

/** Those of `names` that are in `first`, in its order, and then the rest by the alphabet. */
function inOrder(names: readonly string[], first: readonly string[]): readonly string[] {
  const rest = names.filter((name) => !first.includes(name));
  return [...first.filter((name) => names.includes(name)), ...rest.sort()];
}
