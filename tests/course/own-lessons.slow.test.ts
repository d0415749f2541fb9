import { expect, test } from "vitest";
import { mistakesIn } from "../../playground/build/check-lessons.ts";
import { bundleLessons, collectLessons, COURSE } from "../../playground/build/lessons.ts";
import { folderOf } from "../grader/command.ts";
import { serviceFor } from "../playground/language-service.ts";
import { EXERCISES, PAGE } from "./own-folder.ts";

const [MD, TS] = ["01-stairs.md", "01-stairs.ts"];
const FILES = { [MD]: PAGE, [TS]: EXERCISES };
const SOLUTION = "(steps) => (steps * (steps + 1)) / 2,";
const TAG = "<!-- exercise: blocksIn -->";

async function mistakes(files, before = []) {
  const folder = folderOf(files);
  const found = await mistakesIn([...before, folder], serviceFor);
  return found.map((mistake) => mistake.replaceAll(`${folder}/`, ""));
}

/** As Windows saves it. */
const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test.each([
  ["with a byte-order mark and CRLF", windows],
  ["as UTF-16", (text) => Buffer.from(windows(text), "utf16le")],
  [
    "with other spacing and spelling",
    (text) =>
      text
        .replace("<!-- rules: signature purpose", "<!--Rules:signature,  purpose,")
        .replace("```ts file=program.ts", '```typescript file="program.ts"')
        .replace("# 1. Stairs", "#  1. Stairs #"),
  ],
])("the manual's lesson reads the same %s", async (_, saved) => {
  const files = { [MD]: saved(PAGE), [TS]: saved(EXERCISES) };
  expect(await mistakes(files)).toEqual([]);
  const lessons = await bundleLessons([folderOf(files)]);
  expect(lessons).toEqual(await bundleLessons([folderOf(FILES)]));
  expect(lessons["01-stairs"]).toMatchObject({
    title: "1. Stairs",
    rules: ["signature", "purpose", "example", "no-mutation"],
    exercises: { names: ["blocksIn"] },
  });
});

// Each row spoils one file. The mistake must be placed on the line that holds the new words.
test.each([
  [MD, "# 1. Stairs", "1. Stairs", "needs a title"],
  [MD, " purpose", " purpos ", 'no rule called purpos. Did you mean "purpose"?'],
  [MD, TAG, "<!-- exercise: blockIn -->", 'no exercise called blockIn. Did you mean "blocksIn"?'],
  [MD, ` ${TAG}`, `\n\nSo. ${TAG}`, "end of its own list item"],
  [MD, "Each step", "![A stair](stair.png)", "stair.png is not there"],
  [MD, "Each step", '<img width="9" src="stair.png">', "stair.png is not there"],
  [MD, "Each step", "![](https://example.com/a.png)", "is on the web"],
  [MD, "Each step", "[Next](02-ramps.md)", "no lesson called 02-ramps"],
  [MD, "square(20,", 'square("20",', "string"],
  [MD, "square(20,", "square(20,,", ""],
  [MD, "beside(square(20", 'new URL("./cat.png", import.meta.url); beside(square(20', "cat.png"],
  [MD, "file=program.ts", "file=program.js", "not program.js"],
  [TS, "fc.nat(30)", "fc.nat(30,,)", ""],
  [TS, "fc.nat(30)", "fc.string()", "not assignable"],
  [TS, "fc.nat(30)", "fc.nat(-1)", "fc.nat"],
  [TS, '"fast-check"', '"./fast-check.ts"', "fast-check.ts"],
  [TS, "[blocksIn]", "[blocksIn, blocksIn]", "Two exercises are named blocksIn"],
  [TS, "[blocksIn]", "blocksIn as unknown", "list of exercises"],
  [TS, SOLUTION, '(n) => { if (n > 6) throw new Error("Oops"); return n; },', "Oops"],
  [TS, SOLUTION, "function more(n): number { return 1 + more(n + 1); },", "in its solution"],
  [TS, "(steps) => steps,", "(n) => (n * n + n) / 2,", '"Try more than one step." is right on all'],
])("in %s, %s becomes %s", async (file, before, after, words) => {
  const text = FILES[file].replace(before, after);
  const line = text.slice(0, text.indexOf(after) + after.length).split("\n").length;
  const found = await mistakes({ ...FILES, [file]: windows(text) });
  expect(found).toEqual([expect.stringContaining(words)]);
  expect(found[0].split(": ")[0]).toBe(`${file}:${line}`);
});

test("what is missing is named too, and one lesson's mistake does not hide another's", async () => {
  const found = await mistakes(
    {
      "01-no-program.md": "# One\n\nWords.\n",
      "02-no-exercises.md": PAGE,
      "03-no-tag.md": PAGE.replace(TAG, ""),
      "03-no-tag.ts": EXERCISES,
      "04-shared.md": PAGE,
      "04-shared.ts": 'export { default } from "./shared/stairs.js";',
      "shared/stairs.ts": EXERCISES.replace(SOLUTION, "(n) => n,"),
      "07-chance.md": PAGE.replace(TAG, ""),
    },
    [COURSE],
  );
  expect(found).toEqual([
    "01-no-program.md:3: A lesson needs a block that opens with ```ts file=program.ts",
    "02-no-exercises.md:9: The exercise blocksIn needs a file 02-no-exercises.ts beside this one.",
    `03-no-tag.ts:5: No list item of the lesson ends with ${TAG}.`,
    expect.stringMatching(/^shared\/stairs.ts:10: blocksIn: the fault "Try more than one step."/),
    `07-chance.md:1: ${COURSE}/07-chance.md has the same name.`,
  ]);
  expect(await mistakes({ "stairs.md": PAGE })).toEqual([expect.stringContaining("01-stairs.md")]);
  expect(await mistakes({ "README.md": PAGE })).toEqual([
    expect.stringContaining("no lesson here"),
  ]);
});

test("lessons come by their numbers, under names that a link can hold", () => {
  const names = ["10.md", "2 Café crème.MD", "1-a.md", "._1-a.md", "notes.txt"];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, PAGE])));
  expect(Object.keys(collectLessons([folder]))).toEqual(["1-a", "2-Cafe-creme", "10-lesson"]);
});
