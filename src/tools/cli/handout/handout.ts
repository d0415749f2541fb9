import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { readAssignment, RUBRIC } from "../../grader/grading/assignment.ts";
import type { CompiledFile } from "../../grader/modules/evaluate.ts";
import { gather } from "../../grader/modules/gather.ts";
import { isCodeName, isSpriteName, LONGEST_NAME, shareFragment } from "../../project/link.ts";
import { decodeText } from "../../project/text.ts";
import { PROGRAM, type Files } from "../../project/zip.ts";
import { expectRoom, projectAround, writeFiles } from "../project/create.ts";
import { publicFiles } from "./public-files.ts";

const STARTER = "starter/";
const LINK_FILE = "playground-link.txt";

const IMPORTS_VITEST = /["'](big-bang-ts\/)?vitest["']/;
const HIDDEN_PATH = /["'`](?:\.\/)?(hidden\/[^"'`]*)/i;

type Entry = readonly [path: string, bytes: Uint8Array];

/** Writes what students get of an assignment, and gives the lines that tell of it. */
export function writeHandout(folder: string, out: string, playground?: string): readonly string[] {
  const { title } = readAssignment(folder);
  expectOutside(folder, out);
  expectRoom("--out", out);
  const address = playground === undefined ? "" : pageAddress(playground);
  const { files, leftOut } = publicFiles(folder);
  const omissions = leftOut.map((what) => `Left out ${what}.`);
  if (!files.has(STARTER + PROGRAM)) {
    const lack = `${folder}: has no ${STARTER}${PROGRAM} to hand out.`;
    throw new BigBangError([lack, ...omissions].join(" "));
  }
  const needed = neededByRubric(folder, files, omissions);
  const entries = [...files].map(([path, read]): Entry => [path, read()]);
  const starter = entries
    .filter(([path]) => path.startsWith(STARTER))
    .map(([path, bytes]): Entry => [path.slice(STARTER.length), bytes]);
  const readme = files.get("handout.md")?.() ?? `# ${title}\n`;
  const game = projectAround(title, { "README.md": readme, ...Object.fromEntries(starter) });
  const rest = entries.filter(([path]) => !path.startsWith(STARTER) || needed.includes(path));
  writeFiles(join(out, "game"), game);
  writeFiles(join(out, "assignment"), Object.fromEntries(rest));
  const done = `Wrote ${out} for students: a project in game, and the visible items in assignment.`;
  return [done, ...omissions, ...writeLink(out, title, starter, address)];
}

/** The files that the visible rubric imports. It is refused unless students could run it. */
function neededByRubric(
  folder: string,
  files: Files,
  omissions: readonly string[],
): readonly string[] {
  const refusal = (reason: string): BigBangError =>
    new BigBangError(
      [`${folder}: students could not run the visible rubric. ${reason}`, ...omissions].join(" "),
    );
  let modules: readonly CompiledFile[];
  try {
    const identify = (name: string): { name: string; url: string } => ({ name, url: name });
    modules = gather({ files, identify }, RUBRIC, ["big-bang-ts/course"]);
  } catch (thrown) {
    throw refusal(`Without hidden/, ${showThrown(thrown)}`);
  }
  for (const { name, code } of modules) {
    const path = HIDDEN_PATH.exec(code.replace(/^\s*(\/\/|\/?\*).*$/gm, ""))?.[1];
    if (path !== undefined) throw refusal(`${name} names ${path}, so move its item to hidden/.`);
  }
  return modules.map(({ name }) => name);
}

/** A starter that is too large for a link is no reason to refuse the rest. */
function writeLink(
  out: string,
  title: string,
  starter: readonly Entry[],
  address: string,
): readonly string[] {
  const code = starter
    .filter(([path]) => isCodeName(path))
    .map(([path, bytes]) => [path, decodeText(bytes)] as const)
    .filter(([path, text]) => path === PROGRAM || !IMPORTS_VITEST.test(text));
  const sprites = starter
    .filter(([path]) => isSpriteName(path))
    .map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")] as const);
  let fragment: string;
  try {
    const [files, name] = [Object.fromEntries(code), title.slice(0, LONGEST_NAME)];
    fragment = shareFragment({ name, files, sprites: Object.fromEntries(sprites) });
  } catch (thrown) {
    return [`The starter has no playground link. ${showThrown(thrown)}`];
  }
  writeFiles(out, { [LINK_FILE]: `${address}${fragment}\n` });
  const linked = [...code, ...sprites].map(([path]) => path);
  const unlinked = starter.map(([path]) => path).filter((path) => !linked.includes(path));
  const advice = address === "" ? " Put its address in front, or pass --playground." : "";
  return [
    `${join(out, LINK_FILE)} opens the starter in the playground.${advice}`,
    ...(unlinked.length === 0 ? [] : [`The link is without ${unlinked.join(", ")}.`]),
  ];
}

function expectOutside(folder: string, out: string): void {
  const way = relative(resolve(folder), resolve(out));
  if (way.split(sep)[0] === ".." || isAbsolute(way)) return;
  throw new BigBangError(`--out: must be outside ${folder}`);
}

function pageAddress(given: string): string {
  if (/^(https?|file):/i.test(given) && URL.canParse(given)) {
    return new URL(given).href.replace(/#.*/, "");
  }
  throw new BigBangError(
    `--playground: expects an address that starts with https://, given ${given}`,
  );
}
