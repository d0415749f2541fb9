import { readFileSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { setupOf } from "../../../host/host.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { toPng, type Image } from "../../../render/index.ts";
import { toWav } from "../../../sound/index.ts";
import { isSound } from "../../../sound/sound.ts";
import { ownModule } from "../../node/library.ts";
import { GAME_STYLES, pageHtml } from "../../project/html.ts";
import { skipsParameters, THREE_PARAMETERS } from "../../../world/sound-advice.ts";
import { seenBy } from "../../../world/players/program.ts";
import { warn } from "../warn.ts";
import { bundle } from "./bundle.ts";
import type { ProgramFile } from "./find.ts";
import { loadProgram, type Asset, type Loaded } from "./load.ts";
import { ENTRY, entryPlugin, fileUrlPlugin, importable, libraryPlugin } from "./plugins.ts";
import { sourceHash } from "./source-hash.ts";

/**
 * Rollup, in Vite 7, puts a dynamically imported module at the end of the bundle, and its exports exist
 * only once its top-level awaits are over. So the import waits for the bundle's last line.
 */
const BUNDLE_HAS_RUN = {
  intro: "let endBundle; const bundleHasRun = new Promise((resolve) => (endBundle = resolve));",
  outro: "endBundle();",
};

/**
 * A game as one HTML file. The program is run once here first, which shows that it starts, and finds
 * its sprites and sounds however their names are worked out.
 */
export async function buildPage(file: ProgramFile): Promise<string> {
  const loaded = await loadProgram(file);
  reportSlips(file, loaded);
  const { program, files, assets } = loaded;
  const paths = [...assets.values()].flatMap(({ path }) => path ?? []);
  const top = folderAbove(
    [...files.filter((path) => !path.includes("node_modules")), ...paths],
    file.folder,
  );
  // The page is for handing out, so its addresses do not tell where it was made.
  const topUrl = pathToFileURL(top + sep).href;
  const shorten = (address: string): string => address.replace(topUrl, "file:///");
  const table = await Promise.all(
    [...assets]
      .filter(([address]) => !address.startsWith("data:"))
      .map(async ([address, asset]) => [shorten(address), await dataUrlOf(asset)]),
  );
  const entry = [
    `import { playBuilt } from ${importable(ownModule("cli/page/built"))};`,
    ...(loaded.mayShare ? sharingCode(file) : ["const playShared = undefined;"]),
    `const load = () => bundleHasRun.then(() => import(${importable(file.path)}));`,
    `playBuilt(new Map(${JSON.stringify(table)}), load, playShared);`,
  ].join("\n");
  const plugins = [
    entryPlugin(entry),
    libraryPlugin("page"),
    fileUrlPlugin((path) => shorten(pathToFileURL(path).href)),
  ];
  const { code, styles } = await bundle(file, plugins, {
    build: { rolldownOptions: { input: ENTRY, output: BUNDLE_HAS_RUN } },
  });
  return pageHtml(setupOf(seenBy(program)).name, code, GAME_STYLES + styles);
}

function sharingCode(file: ProgramFile): readonly string[] {
  return [
    `import { playVersion } from ${importable(ownModule("../together/play-together"))};`,
    `const playShared = (program, options) => playVersion(program, options, "${sourceHash(file)}");`,
  ];
}

/** Tells of the mistakes that would otherwise show only in the middle of a game, or never. */
function reportSlips({ given }: ProgramFile, loaded: Loaded): void {
  for (const { name, site } of loaded.unawaited) {
    const words = `${loaded.placeOf(site) ?? given}: an await is missing. Write await ${name}(…).`;
    // A released program may load a picture that it never uses, and still has to build.
    if (name === "loadBitmap") warn(words);
    else throw new BigBangError(words);
  }
  if (skipsParameters(loaded.program.toSound)) {
    warn(`${given}: ${THREE_PARAMETERS}. Yours names fewer, so it never sees the world after.`);
  }
}

/** The innermost folder, from `start` outwards, that holds all these files. */
function folderAbove(paths: readonly string[], start: string): string {
  const isInside = (path: string): boolean =>
    relative(start, path).split(sep)[0] !== ".." && !isAbsolute(relative(start, path));
  return paths.every(isInside) || dirname(start) === start
    ? start
    : folderAbove(paths, dirname(start));
}

async function dataUrlOf({ value, path }: Asset): Promise<string> {
  const encode = async (): Promise<Uint8Array> =>
    isSound(value) ? toWav(value) : toPng(value as Image);
  const bytes = path === undefined ? Buffer.from(await encode()) : readFileSync(path);
  return `data:application/octet-stream;base64,${bytes.toString("base64")}`;
}
