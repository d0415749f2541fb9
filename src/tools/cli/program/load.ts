import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { isShared, type AnyProgram } from "../../../world/players/program.ts";
import { watchAwaits, type Call } from "./awaits.ts";
import { bundle, nameOf } from "./bundle.ts";
import type { ProgramFile } from "./find.ts";
import { fileUrlPlugin, libraryPlugin } from "./plugins.ts";
import { lendDocument, programIn } from "../../project/no-page.ts";
import { refuseNoProgram, type Exports, type Reader } from "../../project/runner.ts";
import { expectStartable } from "../../project/started.ts";

/** A student's file after it has run in this process. */
export interface Loaded {
  readonly program: AnyProgram<unknown>;
  /** Could it start a game for several, now or later? */
  readonly mayShare: boolean;
  readonly files: readonly string[];
  /** The sprites and sounds that it loaded, by the address that it gave. */
  readonly assets: ReadonlyMap<string, Asset>;
  /** The calls that loaded one, but whose result nothing waited for. */
  readonly unawaited: ReadonlySet<Call>;
  /** The student's file and line at which an error arose, if its stack tells. */
  placeOf(thrown: unknown): string | undefined;
}

export interface Asset {
  /** An image or a sound. */
  readonly value: unknown;
  /** Undefined for one that is not a file on this computer. */
  readonly path: string | undefined;
}

/** Runs a program's file in this process, with all of this process's rights. No game starts. */
export async function loadProgram(file: ProgramFile): Promise<Loaded> {
  const { code, files } = await bundleForNode(file);
  const assets = new Map<string, Asset>();
  const unawaited = new Set<Call>();
  const placeOf = (thrown: unknown): string | undefined => findPlace(file, files, thrown);

  async function loadAsset<T>(reader: Reader<T>, address: string | URL): Promise<T> {
    const path = pathOf(address, file.folder);
    const value = await reader.read(path ?? address);
    assets.set(String(address), { value, path });
    return value;
  }

  try {
    lendDocument(code);
    const found = programIn(
      () => evaluate(code),
      loadAsset,
      "leave",
      (load) => watchAwaits(load, unawaited),
    );
    const started = (await found) ?? refuseNoProgram();
    const { program } = started;
    expectStartable(started);
    const mayShare = isShared(program) || code.includes("/project/together-stand-in.");
    await Promise.all([...unawaited].map(({ loading }) => loading));
    return { program, mayShare, files, assets, unawaited, placeOf };
  } catch (cause) {
    throw new BigBangError(`${placeOf(cause) ?? file.given}: ${showThrown(cause)}`, { cause });
  }
}

function bundleForNode(file: ProgramFile): ReturnType<typeof bundle> {
  const urlOf = (path: string): string => pathToFileURL(path).href;
  const sourcemapPathTransform = (source: string, map: string): string =>
    urlOf(resolve(dirname(map), source));
  return bundle(file, [libraryPlugin("node"), fileUrlPlugin(urlOf)], {
    ssr: { noExternal: true },
    build: {
      ssr: file.path,
      sourcemap: "inline",
      rolldownOptions: { treeshake: false, output: { sourcemapPathTransform } },
    },
  });
}

async function evaluate(code: string): Promise<Exports> {
  const folder = mkdtempSync(join(tmpdir(), "big-bang-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove); // the file may wait for ever for its game to end
  writeFileSync(join(folder, "program.mjs"), code);
  process.setSourceMapsEnabled(true);
  try {
    return (await import(pathToFileURL(join(folder, "program.mjs")).href)) as Exports;
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** As in the page that `dev` serves, a plain address starts from the program's folder. */
function pathOf(address: unknown, folder: string): string | undefined {
  if (typeof address !== "string" && !(address instanceof URL)) return undefined;
  const text = String(address);
  if (/^file:/i.test(text)) return fileURLToPath(text);
  return /^[a-z]{2,}:/i.test(text) ? undefined : join(folder, text);
}

function findPlace(
  file: ProgramFile,
  files: readonly string[],
  thrown: unknown,
): string | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const inner = findPlace(file, files, thrown.cause);
  if (inner !== undefined) return inner;
  const own = files.filter((path) => !path.includes("node_modules"));
  for (const frame of thrown.stack?.split("\n") ?? []) {
    const path = own.find((each) => frame.includes(`${resolve(each)}:`));
    const line = /:(\d+):\d+\)?$/.exec(frame)?.[1];
    if (path !== undefined && line !== undefined) return `${nameOf(file, path)}:${line}`;
  }
  return undefined;
}
