import { dirname, isAbsolute, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, mergeConfig, version, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { BigBangError } from "../../../messages/errors.ts";
import type { ProgramFile } from "./find.ts";
import { viteSettings } from "./plugins.ts";

/** A program and all that it imports, as one module. */
export interface Bundle {
  readonly code: string;
  readonly styles: string;
  /** The paths of the files that went into it. */
  readonly files: readonly string[];
}

/** Bundles in memory. A mistake in a source file becomes one line that says where it is. */
export async function bundle(
  program: ProgramFile,
  plugins: readonly Plugin[],
  settings: InlineConfig,
): Promise<Bundle> {
  const inOnePiece: InlineConfig = {
    build: {
      write: false,
      target: "es2022",
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { output: { format: "es", codeSplitting: false } },
    },
  };
  try {
    const all = mergeConfig(mergeConfig(viteSettings(program, plugins), inOnePiece), settings);
    const { output } = (await build(
      parseInt(version) < 8 ? forRollup(all) : all,
    )) as Rolldown.RolldownOutput;
    const [{ code, moduleIds }] = output;
    const sheets = output.flatMap((file) =>
      file.type === "asset" && file.fileName.endsWith(".css") ? [String(file.source)] : [],
    );
    return { code, styles: sheets.join("\n"), files: moduleIds.filter((id) => isAbsolute(id)) };
  } catch (cause) {
    throw new BigBangError(showBuildError(program, cause as Error), { cause });
  }
}

/** Vite 7 bundles with Rollup, which has other names for the same settings. */
function forRollup(settings: InlineConfig): InlineConfig {
  const { rolldownOptions, ...rest } = settings.build ?? {};
  const { codeSplitting, ...output } = rolldownOptions?.output as Rolldown.OutputOptions;
  const inlined = { ...output, inlineDynamicImports: codeSplitting === false };
  const rollupOptions = { ...rolldownOptions, output: inlined };
  return mergeConfig({ ...settings, build: rest }, { build: { rollupOptions } });
}

/** A file of a program, by a path that starts as the user's did. */
export function nameOf(program: ProgramFile, path: string): string {
  return join(dirname(program.given), relative(program.folder, path));
}

function showBuildError(program: ProgramFile, error: Error): string {
  const [first = error] = (error as { errors?: Rolldown.RolldownError[] }).errors ?? [];
  // In Vite 7 a syntax error is esbuild's, which has only the words. Its wrapper has the place.
  const { id, loc } = ("text" in first ? error : first) as Rolldown.RolldownError;
  const message = "text" in first ? String(first.text) : first.message;
  const [headline = ""] = stripVTControlCharacters(message).trim().split("\n");
  const unresolved = /failed to resolve import (".*?") from "(.*)"/.exec(headline);
  if (unresolved !== null) {
    const [, name = "", importer = ""] = unresolved;
    return `${nameOf(program, importer)}: cannot find ${name}. Is it spelt right, and installed?`;
  }
  const file = id !== undefined && isAbsolute(id) ? nameOf(program, id) : program.given;
  // Vite puts a plugin's name before its words. Rollup adds the name again, and the file.
  const words = headline.replace(/^(\[[\w:-]+\] (Error: )?)?(\[plugin [\w:-]+\] .*?: )?/, "");
  return `${file}${loc === undefined ? "" : `:${loc.line}`}: ${words}`;
}
