import { readFileSync } from "node:fs";
import { collectDeclarations } from "../../playground/build/declarations.ts";
import { inRepository, pathsIn } from "../../playground/build/sources.ts";
import { LIBRARY_FOLDER } from "../../playground/language/protocol.ts";
import { createService } from "../../playground/language/service.ts";

const read = (path: string) => readFileSync(inRepository(path), "utf8");

// The library's source stands in for its declarations, which take seconds to make.
const exports = { ".": "./src/index.ts", "./testing": "./src/tools/testing/index.ts" };

/** The editor's language service, for any files. */
export const serviceFor = createService({
  ...collectDeclarations({}),
  ...Object.fromEntries(
    pathsIn("src", /\.ts$/).map((path) => [`${LIBRARY_FOLDER}src/${path}`, read(`src/${path}`)]),
  ),
  [`${LIBRARY_FOLDER}package.json`]: JSON.stringify({
    name: "big-bang-ts",
    version: "0.0.0",
    exports,
  }),
});
