// The zip carries the very library and packages that made it, so Gradescope's marks match yours.
import { dirname, join } from "node:path";
import { zipSync, type Zippable, type ZippableFile } from "fflate";
import { LIBRARY_FOLDER, libraryManifest } from "../../node/library.ts";
import { loadCompiler } from "../../node/peers.ts";
import type { Assignment } from "../grading/assignment.ts";
import { checkRubric } from "../grading/pool.ts";
import { filesIn } from "../modules/folder.ts";
import { manifestOf, portablePackages } from "../modules/packages.ts";
import { RUN_AUTOGRADER, setupScript } from "./scripts.ts";

/** A fixed date, so that the same assignment makes the same zip. */
const MADE = new Date(2000, 0, 1);
const UNIX = 3;
const EXECUTABLE_FILE = 0o100755;

/** What Node never loads: types, source maps, and copies for bundlers. */
const UNUSED = /\.(map|[cm]?ts|flow)$|^es6\//;
const COMPILER = /^(package\.json|LICENSE\.txt|ThirdPartyNoticeText\.txt|lib\/typescript\.js)$/;

/** The bytes of the zip that Gradescope builds an autograder from. */
export async function autograderZip(assignment: Assignment): Promise<Uint8Array> {
  await checkRubric(assignment);
  const canvas = libraryManifest().devDependencies["@napi-rs/canvas"] ?? "latest";
  const library = "node_modules/big-bang-ts";
  // Whatever name it is installed under, and whichever package passes it on.
  const compiler = dirname(dirname(loadCompiler().sys.getExecutingFilePath()));
  const entries: Zippable = {
    "setup.sh": script(setupScript(canvas)),
    run_autograder: script(RUN_AUTOGRADER),
    [`${library}/package.json`]: Buffer.from(JSON.stringify(libraryManifest())),
    ...copyOf(join(LIBRARY_FOLDER, "dist"), `${library}/dist`, (path) => !UNUSED.test(path)),
    ...copyOf(join(LIBRARY_FOLDER, "licenses"), `${library}/licenses`, () => true),
    ...copyOf(assignment.folder, "assignment", (path) => !/\.zip$/i.test(path)),
    ...copyOf(compiler, "node_modules/typescript", (path) => COMPILER.test(path)),
  };
  for (const folder of portablePackages()) {
    const to = `node_modules/${manifestOf(folder).name}`;
    Object.assign(
      entries,
      copyOf(folder, to, (path) => !UNUSED.test(path)),
    );
  }
  return zipSync(entries, { mtime: MADE });
}

function script(text: string): ZippableFile {
  return [Buffer.from(text), { os: UNIX, attrs: EXECUTABLE_FILE * 2 ** 16 }];
}

function copyOf(folder: string, to: string, isWanted: (path: string) => boolean): Zippable {
  const files = [...filesIn(folder)].filter(([path]) => isWanted(path));
  return Object.fromEntries(files.map(([path, read]) => [`${to}/${path}`, read()]));
}
