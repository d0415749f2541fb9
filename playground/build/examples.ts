import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import { ENTRY, isSpriteName, type Project } from "../work/project.ts";
import { inRepository, pathsIn, readSource } from "./sources.ts";

/** A relative path in quotes, as in an import or in `new URL("./toad.png", import.meta.url)`. */
const RELATIVE = /"(\.\.?\/[^"]+\.\w+)"/g;

/** Any picture in an example's own folder, but for the one in its README. */
const SPRITE = /^(?!picture\.png$)[^/]+\.png$/;

/** An example comes without its tests, which need Vitest. */
const rules = RULE_NAMES.filter((rule) => rule !== "example");

/** Every example, by the name of its folder. */
export function collectExamples(): Record<string, Project> {
  const names = pathsIn("examples", /^[^/]+\/program\.ts$/).map((path) => posix.dirname(path));
  return Object.fromEntries(names.map((name) => [name, exampleProject(name)]));
}

/** What the example's program needs. What it borrows from another goes in a folder of that name. */
function exampleProject(example: string): Project {
  const nameOf = (path: string): string => path.replace(new RegExp(`^${example}/`), "");
  const needed = new Set([`${example}/${ENTRY}`]);
  const [files, sprites]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const path of needed) {
    if (isSpriteName(path)) {
      sprites[nameOf(path)] = readFileSync(inRepository(`examples/${path}`), "base64");
      continue;
    }
    const text = readSource(`examples/${path}`);
    // A sprite's name may be worked out as the program runs, so all that lie beside it come along.
    const folder = posix.dirname(path);
    const beside = text.includes("loadBitmap(") ? pathsIn(`examples/${folder}`, SPRITE) : [];
    for (const sprite of beside) needed.add(`${folder}/${sprite}`);
    files[nameOf(path)] = text.replace(RELATIVE, (quoted, relative: string) => {
      const target = posix.join(folder, relative);
      if (!target.endsWith(".ts") && !isSpriteName(target)) return quoted;
      needed.add(target);
      const moved = posix.relative(posix.dirname(nameOf(path)), nameOf(target));
      return JSON.stringify(moved.startsWith(".") ? moved : `./${moved}`);
    });
  }
  return {
    name: /^ *name: "(.+)",$/m.exec(files[ENTRY] ?? "")?.[1] ?? example,
    files,
    sprites,
    rules,
  };
}
