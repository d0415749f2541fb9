import { LIBRARY_FOLDER } from "../language/protocol.ts";
import { createService } from "../language/service.ts";
import { collectDeclarations } from "./declarations.ts";
import { pathsIn, readSource } from "./sources.ts";

export type ServiceFor = ReturnType<typeof createService>;

const exports = {
  ".": "./src/index.ts",
  "./together": "./src/together/index.ts",
  "./testing": "./src/tools/testing/index.ts",
  "./debugger": "./src/tools/debugger/index.ts",
  "./course": "./src/tools/grader/index.ts",
};

/**
 * The editor's language service, in Node. The library's source stands in for its declarations,
 * which take seconds to make.
 */
export function createSourceService(): ServiceFor {
  const sources = pathsIn("src", /\.ts$/).map((path): [string, string] => [
    `${LIBRARY_FOLDER}src/${path}`,
    readSource(`src/${path}`),
  ]);
  const manifest = { name: "big-bang-ts", version: "0.0.0", exports };
  return createService({
    ...collectDeclarations({}),
    ...Object.fromEntries(sources),
    [`${LIBRARY_FOLDER}package.json`]: JSON.stringify(manifest),
  });
}
