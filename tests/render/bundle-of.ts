import { fileURLToPath } from "node:url";
import { build } from "vite";
import { sourceResolution } from "../../scripts/source-resolution.ts";

const INDEX = JSON.stringify(fileURLToPath(new URL("../../src/index.ts", import.meta.url)));

/** The one script that Vite builds for a browser from code that imports these names. */
export async function bundleOf(names, code) {
  const page = {
    name: "page",
    resolveId: (id) => (id === "page" ? "\0page" : undefined),
    load: (id) => (id === "\0page" ? `import { ${names} } from ${INDEX}; ${code}` : undefined),
  };
  const { output } = await build({
    ...sourceResolution,
    configFile: false,
    logLevel: "error",
    plugins: [page],
    build: { write: false, rollupOptions: { input: "page" } },
  });
  return output[0].code;
}
