import { statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type TS from "typescript";
import { LENT_PACKAGE, LIBRARY_PACKAGE, OWN_CONDITIONS, ownModule } from "../../node/library.ts";
import type { ProgramFile } from "../program/find.ts";
import { STUDENT_COMPILER_OPTIONS } from "../../project/files.ts";
import { loadCompiler } from "../../node/peers.ts";

const ts = loadCompiler();

/** One slip can cause hundreds, and the first are the ones to mend. */
const MOST_ERRORS = 20;

/** A function that lists the type errors of a program and its imports, as they are on disk now. */
export function createTypeChecker(file: ProgramFile): () => readonly string[] {
  const parsed = new Map<string, { stamp: string; source: TS.SourceFile | undefined }>();

  return () => {
    const { options, fileNames, errors } = settingsFor(file);
    const host = lendingHost(options);
    const read = host.getSourceFile.bind(host);
    host.getSourceFile = (name, ...rest) => {
      const changedAt = statSync(name, { throwIfNoEntry: false })?.ctimeMs;
      const stamp = JSON.stringify([changedAt, options]);
      if (parsed.get(name)?.stamp !== stamp)
        parsed.set(name, { stamp, source: read(name, ...rest) });
      return parsed.get(name)?.source;
    };
    const roots = [file.path, ...fileNames.filter((name) => name.endsWith(".d.ts"))];
    const program = ts.createProgram(roots, options, host);
    const own = program
      .getSourceFiles()
      .filter(
        (source) => !source.isDeclarationFile && !program.isSourceFileFromExternalLibrary(source),
      );
    const syntax = own.flatMap((source) => program.getSyntacticDiagnostics(source));
    const found =
      syntax.length > 0 ? syntax : own.flatMap((source) => program.getSemanticDiagnostics(source));
    const lines = [...errors, ...found].map((error) => showError(error, file.folder));
    const hidden = lines.length - MOST_ERRORS;
    return hidden > 0 ? [...lines.slice(0, MOST_ERRORS), `…and ${hidden} more.`] : lines;
  };
}

/** Those of the nearest tsconfig.json if it covers the program, or else those of a new project. */
function settingsFor({ folder, name, path }: ProgramFile): TS.ParsedCommandLine {
  const found = ts.findConfigFile(folder, (each) => ts.sys.fileExists(each));
  if (found !== undefined) {
    const read = ts.readConfigFile(found, (each) => ts.sys.readFile(each));
    const settings = ts.parseJsonConfigFileContent(read.config, ts.sys, dirname(found));
    if (read.error !== undefined) return { ...settings, errors: [read.error] };
    if (settings.fileNames.some((each) => resolve(each) === path)) return settings;
  }
  const compilerOptions = { ...STUDENT_COMPILER_OPTIONS, types: [], allowJs: true };
  return ts.parseJsonConfigFileContent({ compilerOptions, files: [name] }, ts.sys, folder);
}

/** Finds packages as the server does: the library is this copy, which also lends its own. */
function lendingHost(options: TS.CompilerOptions): TS.CompilerHost {
  const host = ts.createCompilerHost(options);
  const ours = {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    customConditions: [...OWN_CONDITIONS],
  };
  host.resolveModuleNameLiterals = (literals, importer, _reference, _options, source) =>
    literals.map((literal) => {
      const { text } = literal;
      const mode = ts.getModeForUsageLocation(source, literal, options);
      const usual = ts.resolveModuleName(text, importer, options, host, undefined, undefined, mode);
      const isLent = LENT_PACKAGE.test(text) && usual.resolvedModule === undefined;
      if (!isLent && !LIBRARY_PACKAGE.test(text)) return usual;
      const { resolvedModule } = ts.resolveModuleName(text, ownModule("node/library"), ours, host);
      return {
        resolvedModule: resolvedModule && { ...resolvedModule, isExternalLibraryImport: true },
      };
    });
  return host;
}

function showError({ file, start = 0, messageText }: TS.Diagnostic, folder: string): string {
  const message = ts.flattenDiagnosticMessageText(messageText, "\n");
  if (file === undefined) return `tsconfig.json: ${message}`;
  const { line, character } = ts.getLineAndCharacterOfPosition(file, start);
  return `${relative(folder, file.fileName)}:${line + 1}:${character + 1}: ${message}`;
}
