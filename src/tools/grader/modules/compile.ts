import { posix } from "node:path";
import type TS from "typescript";
import { decodeText } from "../../project/text.ts";
import { Failure } from "../rubric/failure.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { loadCompiler } from "../../node/peers.ts";
import { withinSeconds } from "../../node/time-limit.ts";
import { withWatchedChecks } from "./checks.ts";

const ts = loadCompiler();

/** A file as JavaScript, and what it imports. */
export interface Compiled {
  readonly code: string;
  readonly imports: readonly string[];
  /** Imports that may never run, and so may be missing. */
  readonly lazyImports: readonly string[];
}

export const PICTURE_FILE = /\.(png|jpe?g|gif|webp|svg|bmp)$/i;
export const SOUND_FILE = /\.(wav|mp3|ogg|m4a)$/i;

const OPTIONS = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };

/** Compiles one file as Vite would: types are dropped unchecked, and a picture or a sound is its address. */
export function compile(path: string, bytes: Uint8Array, watchesChecks = false): Compiled {
  if (PICTURE_FILE.test(path) || SOUND_FILE.test(path)) {
    const kind = SOUND_FILE.test(path) ? "audio" : "image";
    const type = posix.extname(path).slice(1).replace("svg", "svg+xml");
    return constant(`"data:${kind}/${type};base64,${Buffer.from(bytes).toString("base64")}"`);
  }
  if (bytes.length > LIMITS.sourceBytes) throw new Failure(`${path} is too large to be a program.`);
  const text = decodeText(bytes);
  if (/\.json$/i.test(path)) return constant(`JSON.parse(${JSON.stringify(text)})`);
  try {
    // Some nests of brackets take the parser for ever.
    return withinSeconds(LIMITS.secondsToCompile, () => transpile(path, text, watchesChecks));
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    throw new Failure(`${path} does not compile: it is nested too deeply.`);
  }
}

function constant(expression: string): Compiled {
  return { code: `export default ${expression};`, imports: [], lazyImports: [] };
}

function transpile(path: string, text: string, watchesChecks: boolean): Compiled {
  const imports: string[] = [];
  const noteImports = () => (file: TS.SourceFile) => {
    imports.push(...file.statements.flatMap(specifierOf));
    return file;
  };
  const { outputText: code, diagnostics = [] } = ts.transpileModule(text, {
    compilerOptions: OPTIONS,
    fileName: /\.[cm]?[jt]s$/.test(path) ? path : `${path}.ts`,
    reportDiagnostics: true,
    transformers: {
      before: watchesChecks ? [withWatchedChecks(ts, path)] : [],
      after: [noteImports],
    },
  });
  const [first] = diagnostics;
  if (first !== undefined) {
    const line = text.slice(0, first.start).split("\n").length;
    const words = ts.flattenDiagnosticMessageText(first.messageText, " ");
    throw new Failure(`${path} does not compile. Line ${line}: ${words}`);
  }
  const calls = code.matchAll(/\bimport\(\s*["']([^"'\n]+)["']/g);
  return { code, imports, lazyImports: [...calls].map(([, specifier = ""]) => specifier) };
}

function specifierOf(statement: TS.Statement): readonly string[] {
  const isImport = ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement);
  const specifier = isImport ? statement.moduleSpecifier : undefined;
  return specifier !== undefined && ts.isStringLiteral(specifier) ? [specifier.text] : [];
}
