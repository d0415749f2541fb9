import { LIBRARY_FOLDER, type Files } from "../language/protocol.ts";
import { pathsIn, readSource } from "./sources.ts";

/**
 * Stands in for the browser's declarations. A program here runs in a worker, with no page,
 * so the thousands of other names would only crowd the completions.
 */
const SURROUNDINGS = `
/** Prints under the code. An image is shown as a picture. */
declare const console: Record<"log" | "info" | "warn" | "error" | "debug" | "table", (...values: unknown[]) => void>;
declare class URL { constructor(address: string | URL, base?: string | URL); readonly href: string }
declare function structuredClone<T>(value: T): T;
declare function setTimeout(action: (...none: never[]) => unknown, milliseconds?: number): number;
declare function setInterval(action: () => unknown, milliseconds?: number): number;
declare function clearTimeout(timer: number | undefined): void;
declare function clearInterval(timer: number | undefined): void;
declare const performance: { now(): number };
interface ImportMeta { readonly url: string }
interface Element { readonly nodeType: number }
/** There is no page here, so nothing is found, and bigBang ignores its parent. */
declare const document: { readonly body: Element } & Record<"getElementById" | "querySelector", (name: string) => Element | null>;
declare module "*.css" {}
${["png", "jpg", "jpeg", "gif", "webp", "bmp", "svg", "wav"].map((type) => `declare module "*.${type}" { const address: string; export default address }`).join("\n")}
`;

/** The types that the editor knows, each at the path where TypeScript will look for it. */
export function collectDeclarations(library: Files): Files {
  const from = (folder: string, pattern: RegExp, to = `/${folder}`): [string, string][] =>
    pathsIn(folder, pattern).map((path) => [
      `${to}/${path}`,
      brief(readSource(`${folder}/${path}`)),
    ]);
  return Object.fromEntries([
    ...from(
      "node_modules/typescript/lib",
      /^lib\.(es5|es201\d|es202[0-3]|decorators)(?!\.full).*\.d\.ts$/,
      "",
    ),
    ["/lib.dom.d.ts", SURROUNDINGS],
    ...from("node_modules/fp-ts/lib", /\.d\.ts$/),
    ["/node_modules/fp-ts/index.d.ts", 'export * from "./lib/index";'],
    ["/node_modules/immer/index.d.ts", brief(readSource("node_modules/immer/dist/immer.d.ts"))],
    [
      "/node_modules/fast-check/index.d.ts",
      brief(readSource("node_modules/fast-check/lib/fast-check.d.ts")),
    ],
    [
      "/node_modules/valibot/index.d.ts",
      uncommented(readSource("node_modules/valibot/dist/index.d.mts")),
    ],
    ...Object.entries(library).map(([path, text]): [string, string] => [
      LIBRARY_FOLDER + path,
      text,
    ]),
  ]);
}

/** For a package that only one example uses, and whose comments are most of its size. */
function uncommented(declarations: string): string {
  return brief(declarations.replace(/\/\*\*.*?\*\/|^\/\/#.*?$/gms, ""));
}

/** Another package's declarations, with each doc comment cut to its first paragraph. */
function brief(declarations: string): string {
  return declarations
    .replace(/\/\*\*(.*?)\*\//gs, (_, comment: string) => {
      const lines = comment.replace(/^[ \t]*\* ?/gm, "").trim();
      const [first = ""] = lines.split(/\n\s*\n|(?:^|\n)\s*@/);
      return first === "" ? "" : `/** ${first} */`;
    })
    .replace(/^\s+/gm, "");
}
