import { gzipSync } from "node:zlib";
import { inlineScript } from "../../src/tools/project/html.ts";
import { compile } from "../language/compile.ts";
import type { Payload } from "../page/payloads.ts";
import type { Catalog } from "../work/catalog.ts";
import { ENTRY } from "../work/project.ts";
import { bundle } from "./bundle.ts";
import { collectDeclarations } from "./declarations.ts";
import { collectExamples } from "./examples.ts";
import { splitLibrary } from "./kit.ts";
import { bundleLessons } from "./lessons.ts";
import { compileLibrary } from "./library.ts";
import { pathsIn, readSource } from "./sources.ts";

/** The whole playground, as the text of one HTML file. It needs no dist/. */
export async function buildPlayground(lessons?: Catalog["lessons"]): Promise<string> {
  const [script, compiler, runner] = await Promise.all([
    bundle("main.ts"),
    bundle("language/worker.ts"),
    bundle("runner/main.ts", { hasFonts: false }),
  ]);
  const { kit, types } = splitLibrary(compileLibrary());
  const payloads: Record<Payload, string> = {
    compiler,
    runner,
    declarations: JSON.stringify(collectDeclarations(types)),
    catalog: JSON.stringify(collectCatalog(lessons ?? (await bundleLessons()))),
    kit: JSON.stringify(kit),
  };
  const scripts = Object.entries(payloads).map(([name, text]) => {
    const packed = gzipSync(text, { level: 9 }).toString("base64");
    return `<script type="text/plain" id="packed-${name}">${packed}</script>`;
  });
  const styles = pathsIn("playground/styles", /\.css$/).map((path) =>
    readSource(`playground/styles/${path}`),
  );
  return readSource("playground/page.html")
    .replace("<!-- style -->", () => `<style>${styles.join("")}</style>`)
    .replace("<!-- scripts -->", () =>
      [...scripts, `<script>${inlineScript(script)}</script>`].join("\n"),
    );
}

function collectCatalog(lessons: Catalog["lessons"]): Catalog {
  const text = readSource(`playground/welcome/${ENTRY}`);
  return {
    welcome: { name: "My first world", files: { [ENTRY]: text }, sprites: {} },
    compiled: { [ENTRY]: [text, compile(ENTRY, text)] },
    examples: collectExamples(),
    lessons,
  };
}
