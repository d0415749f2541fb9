import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { projectZip } from "../../playground/download/project-zip.ts";
import { readProjectZip } from "../../playground/download/read-zip.ts";
import { readWork } from "../../src/tools/grader/grading/work.ts";
import { decodeText } from "../../src/tools/project/text.ts";

const folder = mkdtempSync(join(tmpdir(), "big-bang-zip-"));
afterAll(() => rmSync(folder, { recursive: true }));

function zipOf(files) {
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([at, it]) => [at, bytesOf(it)])));
}

/** A zip whose one file claims this many bytes, a thousand times what it takes packed. */
function claiming(size) {
  const zip = Buffer.from(zipOf({ "program.ts": randomBytes(size / 1000) }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

const open = (zip) => readProjectZip(new File([zip], "Toad.zip"));

/** How each tool gets the text of the program in a zip. */
const READERS = {
  playground: async (zip) => (await open(zip)).files["program.ts"],
  async grader(zip) {
    writeFileSync(join(folder, "Toad.zip"), zip);
    const { files, home } = readWork(join(folder, "Toad.zip"));
    return decodeText(files.get(posix.join(home, "program.ts"))());
  },
};

const PROJECT = { name: "Décor", files: { "program.ts": "1;" }, sprites: { "a/b.png": "YWJj" } };
const DOWNLOADED = projectZip(PROJECT, { "package.json": readFileSync("package.json", "utf8") });
const CROWD = Array.from({ length: 10_001 }, (_, n) => [
  `${n}.txt`,
  [new Uint8Array(), { level: 0 }],
]);

describe.each(Object.entries(READERS))("the %s", (_, programIn) => {
  test.each([
    ["that the playground made", DOWNLOADED],
    ["with backslashes", zipOf({ "toad\\program.ts": "1;" })],
    ["whose paths start with ./", zipOf({ "./program.ts": "1;" })],
    ["of a folder named dist", zipOf({ "dist/program.ts": "1;" })],
    ["inside another", zipOf({ "hw.ZIP": DOWNLOADED, "notes.txt": "" })],
    ["with a deeper one", zipOf({ "a/b/program.ts": "2;", "homework/program.ts": "1;" })],
    ["with a path that climbs out", zipOf({ "../program.ts": "2;", "a/b/program.ts": "1;" })],
    ["as Program.ts", zipOf({ "Program.ts": "1;" })],
    ["as its latest download", zipOf({ "program (9).ts": "2;", "program (10).ts": "1;" })],
    ["as a lone file of another name", zipOf({ "worm.ts": "1;", "eslint.config.js": "2;" })],
  ])("finds the program in a zip %s", async (_, zip) => {
    expect(await programIn(zip)).toBe("1;");
  });

  test.each([
    ["is not a readable zip file", strToU8("words")],
    ["is not a readable zip file", DOWNLOADED.slice(0, 500)],
    ["is empty", zipOf({ ".DS_Store": "" })],
    ["has no program.ts. Its files include game.ts", zipOf({ "game.ts": "" })],
    ["is larger than 200 MB", claiming(201_000_000)],
    ["more than 10000 files", zipOf(Object.fromEntries(CROWD))],
  ])("refuses a zip and says: %s", async (reason, zip) => {
    await expect(programIn(zip)).rejects.toThrow(reason);
  });
});

test("of two programs that are as likely, the playground asks for one and the grader flags its choice", async () => {
  const zip = zipOf({ "a/program.ts": "1;", "b/program.ts": "2;" });
  await expect(open(zip)).rejects.toThrow("has both a/program.ts and b/program.ts");
  expect(await READERS.grader(zip)).toBe("2;");
  expect(readWork(join(folder, "Toad.zip")).guesses).toEqual([
    {
      text: expect.stringContaining("b/program.ts is used, and not a/program.ts"),
      needsLook: true,
    },
  ]);
});

test("a downloaded project opens with just the code and sprites that it had", async () => {
  expect(await open(DOWNLOADED)).toEqual({ ...PROJECT, name: "Toad" });
});

test("a project that was zipped again, with clutter and Windows line ends, opens like a clean one", async () => {
  const zip = zipOf({
    "work/toad/program.ts": "\uFEFF1;\r\n2;\r\n",
    "work/toad/art/toad.png": "abc",
    "work/toad/package.json": "{}",
    "work/toad/node_modules/x/program.ts": "",
    "work/screenshot.png": " ".repeat(3_000_000),
    "__MACOSX/program.ts": "",
  });
  expect(await open(zip)).toEqual({
    name: "Toad",
    files: { "program.ts": "1;\n2;\n" },
    sprites: { "art/toad.png": "YWJj" },
  });
});

test("the playground refuses more than a browser can keep", async () => {
  const zip = zipOf({ "program.ts": " ".repeat(3_000_000) });
  await expect(open(zip)).rejects.toThrow("its files take over 2 MB");
});
