// Writes the playground as one file. docs/own-lessons.md describes the options.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { Command } from "commander";
import { MEGABYTE } from "../src/messages/sizes.ts";
import { mistakesIn } from "./build/check-lessons.ts";
import { bundleLessons } from "./build/lessons.ts";
import { buildPlayground } from "./build/page.ts";
import { inRepository } from "./build/sources.ts";

/** npm runs a script in the checkout's top folder, and says here where the command was typed. */
const typed = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

const command: Command = new Command("npm run build:playground --")
  .option(
    "--lessons <folder>",
    "hold this folder's lessons in place of the course's; may be repeated",
    (folder, earlier?: readonly string[]) => [...(earlier ?? []), typed(folder)],
  )
  .option("--out <file>", "write here, and not to playground/dist/index.html", typed)
  .showHelpAfterError()
  .parse();
const { lessons: folders, out = inRepository("playground/dist/index.html") } = command.opts<{
  lessons?: readonly string[];
  out?: string;
}>();

if (!/\.html?$/i.test(out)) command.error(`--out needs a name that ends in .html, given ${out}`);
const mistakes = folders === undefined ? [] : await mistakesIn(folders);
if (mistakes.length > 0) {
  command.showHelpAfterError(false).error([...mistakes, "Nothing was written."].join("\n"));
}

const lessons = await bundleLessons(folders);
const page = await buildPlayground(lessons);
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, page);
for (const [name, { title }] of Object.entries(folders === undefined ? {} : lessons)) {
  console.log(`#lesson=${name}  ${title}`);
}
console.log(`${out}: ${(gzipSync(page).length / MEGABYTE).toFixed(2)} MB gzipped`);
