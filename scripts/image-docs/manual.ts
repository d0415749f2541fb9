import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { format } from "prettier";
import * as library from "../../src/index.ts";
import { NAMED_COLORS } from "../../src/render/color-names.ts";
import { expectImage } from "../../src/render/image.ts";
import { withPinholeShown } from "../../src/render/paint/list/pinhole-cross.ts";
import { onPaper } from "../oracle/paper.ts";
import { readEntries, type Entry } from "./entries.ts";

const SWATCHES_IN_A_COLUMN = 33;

/** The text of docs/images.md and of each of its pictures, by path. Every example is run. */
export async function buildManual(): Promise<ReadonlyMap<string, string>> {
  const entries = readEntries();
  const sections = [...new Set(entries.map(({ section }) => section))].map((title) => ({
    title,
    members: entries.filter(({ section }) => section === title),
  }));
  const link = ({ name }: Entry): string => `[${name}](#${name.toLowerCase()})`;
  const contents = sections.map(
    ({ title, members }) => `- **${title}:** ${members.map(link).join(", ")}`,
  );
  const page = [
    "<!-- Made by `npm run build:image-docs` from scripts/image-docs/opening.md and the comments in src/render/. -->",
    readFileSync(new URL("opening.md", import.meta.url), "utf8").replace(
      "CONTENTS",
      contents.join("\n"),
    ),
    ...sections.flatMap(({ title, members }) => [`## ${title}`, ...members.map(entryText)]),
    "## Colour names",
    "![A swatch of each named colour](images/color-names.svg)",
  ];
  const files = new Map([
    ["docs/images.md", await format(page.join("\n\n"), { parser: "markdown", printWidth: 100 })],
    ["docs/images/color-names.svg", swatches()],
  ]);
  for (const entry of entries) {
    const image = withPinholeShown(
      expectImage(entry.name, "its picture", await lastImageOf(entry)),
    );
    files.set(`docs/images/${entry.name}.svg`, library.toSvg(onPaper(image)));
  }
  return files;
}

function entryText({ name, signature, purpose, example }: Entry): string {
  const code = example.replace(/"[^"]*"/g, "");
  const used = Object.keys(library).filter((word) =>
    new RegExp(`(?<![.\\w])${word}\\b`).test(code),
  );
  return [
    `### ${name}`,
    `\`${signature}\``,
    purpose,
    `\`\`\`ts\nimport { ${used.sort().join(", ")} } from "big-bang-ts";\n\n${example}\`\`\``,
    `![What the example of ${name} draws](images/${name}.svg)`,
  ].join("\n\n");
}

/** Runs an example, and gives the last image that it names. */
async function lastImageOf({ name, example }: Entry): Promise<library.Image> {
  const constants = [...example.matchAll(/^const (\w+)/gm)].map(([, constant]) => constant);
  const source = `async ({ ${Object.keys(library).join()} }) => { ${example} return [${constants.join()}]; }`;
  const run = runInThisContext(source, { filename: `the example of ${name}` }) as (
    names: object,
  ) => Promise<unknown[]>;
  const image = (await run(library)).findLast(library.isImage);
  if (image === undefined) throw new Error(`The example of ${name} names no image`);
  return image;
}

/** Plain SVG text, so that a reader can search it and copy a name. */
function swatches(): string {
  const [cellWidth, cellHeight] = [170, 20];
  const cells = Object.entries(NAMED_COLORS).map(([name, rgb], index) => {
    const x = 5 + cellWidth * Math.floor(index / SWATCHES_IN_A_COLUMN);
    const y = 5 + cellHeight * (index % SWATCHES_IN_A_COLUMN);
    const patch = `<rect x="${x}" y="${y}" width="28" height="16" fill="${rgb}" stroke="#888"/>`;
    return `${patch}<text x="${x + 34}" y="${y + 13}">${name}</text>`;
  });
  const width = 10 + cellWidth * Math.ceil(cells.length / SWATCHES_IN_A_COLUMN);
  const size = `width="${width}" height="${10 + cellHeight * SWATCHES_IN_A_COLUMN}"`;
  const start = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12">`;
  return [start, `<rect ${size} fill="white"/>`, ...cells, "</svg>"].join("\n");
}
