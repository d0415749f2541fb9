import { strToU8, zipSync } from "fflate";
import { fileStem } from "../../src/host/browser/files.ts";
import { projectFiles, tarballPath, type Manifest } from "../../src/tools/project/files.ts";
import { tarballOf } from "../../src/tools/project/tar.ts";
import type { Files } from "../language/protocol.ts";
import { fromBase64 } from "../work/base64.ts";
import type { Project } from "../work/project.ts";

const README = `# A world program

It was written in the big-bang playground, which can open this zip again. To go on with it on your
own computer, install Node.js, and in this folder run:

    npm install
    npm start        plays it, with the debugger
    npm test         runs its checks
    npm run build    writes dist/game.html
`;

const TEST_SETTINGS = `// As in the playground, a check may stand at the top level of the program or of a test file.
export default {
  test: {
    include: ["program.ts", "**/*.test.ts"],
    passWithNoTests: true,
    setupFiles: ["vitest.setup.js"],
  },
};
`;

const TEST_SETUP = `// A test has no page to play in, so a game that starts there has no clock.
import { vi } from "vitest";

vi.mock("big-bang-ts", () => import("./node_modules/big-bang-ts/dist/tools/project/test-stand-in.js"));
vi.mock("big-bang-ts/together", async () => {
  await import("./node_modules/big-bang-ts/dist/tools/project/test-stand-in.js");
  return import("./node_modules/big-bang-ts/dist/tools/project/together-stand-in.js");
});
`;

/** A project like that of `big-bang new`. `library` is the files of the package that it carries. */
export function projectZip(project: Project, library: Files): Uint8Array<ArrayBuffer> {
  const manifest = JSON.parse(library["package.json"] ?? "") as Manifest;
  const sources = {
    "README.md": README,
    "vitest.config.js": TEST_SETTINGS,
    "vitest.setup.js": TEST_SETUP,
    ...project.files,
  };
  const files = {
    ...asBytes(
      projectFiles({ name: project.name, library: manifest, sources, rules: project.rules }),
      strToU8,
    ),
    ...asBytes(project.sprites, fromBase64),
    [tarballPath(manifest)]: tarballOf(asBytes(library, strToU8)),
  };
  return zipSync({ [fileStem(project.name)]: files });
}

function asBytes(files: Files, encode: (text: string) => Uint8Array): Record<string, Uint8Array> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, encode(text)]));
}
