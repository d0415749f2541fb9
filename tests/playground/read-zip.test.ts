import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readProjectZip } from "../../playground/download/read-zip.ts";

function zipOf(files: Record<string, string>): File {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return new File([zipSync(Object.fromEntries(entries))], "Toad.zip");
}

test("a project that was zipped again, with clutter and Windows line ends, opens like a clean one", async () => {
  const zip = zipOf({
    "work/toad/program.ts": "\uFEFF1;\r\n2;\r\n",
    "work/toad/art/toad.png": "abc",
    "work/toad/package.json": "{}",
    "work/toad/node_modules/x/program.ts": "",
    "__MACOSX/program.ts": "",
  });
  expect(await readProjectZip(zip)).toEqual({
    name: "Toad",
    files: { "program.ts": "1;\n2;\n" },
    sprites: { "art/toad.png": "YWJj" },
  });
});

test.each([
  [new File(["words"], "a.zip"), "it is not a zip file"],
  [zipOf({ "game.ts": "" }), "there is no program.ts in it"],
  [zipOf({ "program.ts": " ".repeat(3_000_000) }), "its files take over 2 MB"],
])("a zip that holds no usable project is refused with the reason: %#", async (zip, reason) => {
  await expect(readProjectZip(zip)).rejects.toThrow(reason);
});
