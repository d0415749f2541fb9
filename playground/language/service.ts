import ts from "typescript";
import { STUDENT_COMPILER_OPTIONS } from "../../src/tools/project/files.ts";
import { LENT_PACKAGES } from "../../src/tools/project/imports.ts";
import { keepingOverloads, type ProgramKind } from "./overloads.ts";
import type { Files } from "./protocol.ts";

/** Brings the library's names into every project, so that they are offered before their import. */
export const LIBRARY = "/library.d.ts";

const ENTRY_POINTS = ["big-bang-ts", "big-bang-ts/testing", "big-bang-ts/together"];

/** Those of a downloaded project, so that what passes here passes there. */
const OPTIONS: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, "/").options,
  allowUnreachableCode: false, // the only sign of a } that was put in the wrong place
  moduleDetection: ts.ModuleDetectionKind.Force,
  paths: { "fp-ts/*": ["/node_modules/fp-ts/lib/*"], "fp-ts/es6/*": ["/node_modules/fp-ts/lib/*"] },
  types: [],
};

export const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  allowIncompleteCompletions: true,
  importModuleSpecifierEnding: "js",
  autoImportFileExcludePatterns: LENT_PACKAGES.map((name) => `/**/${name}`),
  quotePreference: "double",
};

export const FORMAT: ts.FormatCodeSettings = {
  ...ts.getDefaultFormatCodeSettings("\n"),
  indentSize: 2,
  tabSize: 2,
};

/** Where TypeScript finds one of the student's files. */
export function pathOf(file: string): string {
  return `/project/${file}`;
}

/** Would a student write this in an import? The library's inner files are not for them. */
export function isImportable(specifier: string): boolean {
  return ENTRY_POINTS.includes(specifier) || /^\.(?!.*node_modules)/.test(specifier);
}

export interface Service extends ts.LanguageService {
  /** Asks something while the library has overloads for only this kind of program. */
  readonly onlyFor: <T>(kind: ProgramKind, ask: () => T) => T;
}

/** One language service over these declarations, as it stands for any version of the files. */
export function createService(declarations: Files): (files: Files) => Service {
  const disk = new Map(Object.entries(declarations));
  disk.set(LIBRARY, ENTRY_POINTS.map((name) => `import "${name}";`).join("\n"));
  let own = new Map<string, string>();
  let narrowed = new Map<string, string>();
  const changed = (path: string): string | undefined => own.get(path) ?? narrowed.get(path);
  const readFile = (path: string): string | undefined => changed(path) ?? disk.get(path);
  const service = ts.createLanguageService({
    getCompilationSettings: () => OPTIONS,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "/lib.es2023.d.ts",
    getScriptFileNames: () => [LIBRARY, ...own.keys()],
    getScriptVersion: (path) => changed(path) ?? "", // a text is its own version
    getScriptSnapshot(path) {
      const text = readFile(path);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    fileExists: (path) => readFile(path) !== undefined,
    readFile,
    useCaseSensitiveFileNames: () => true,
  });
  function onlyFor<T>(kind: ProgramKind, ask: () => T): T {
    const overloaded = [...disk].filter(([, text]) => text.includes(": SharedProgram<"));
    narrowed = new Map(overloaded.map(([path, text]) => [path, keepingOverloads(kind, text)]));
    try {
      return ask();
    } finally {
      narrowed = new Map();
    }
  }
  return (files) => {
    own = new Map(Object.entries(files).map(([file, text]) => [pathOf(file), text]));
    return { ...service, onlyFor };
  };
}
