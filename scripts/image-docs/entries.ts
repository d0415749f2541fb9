import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** One public name, as its source describes it. */
export interface Entry {
  readonly section: string;
  readonly name: string;
  readonly signature: string;
  readonly purpose: string;
  readonly example: string;
}

const INDEX = new URL("../../src/render/index.ts", import.meta.url);

/** Every value that src/render/index.ts exports, under the comment that heads its group. */
export function readEntries(): readonly Entry[] {
  let section = "";
  return parse(INDEX)
    .statements.filter(ts.isExportDeclaration)
    .flatMap((statement) => {
      const { isTypeOnly, exportClause, moduleSpecifier } = statement;
      if (isTypeOnly || !exportClause || !ts.isNamedExports(exportClause) || !moduleSpecifier)
        return [];
      section = /\/\/ (.*)\nexport/.exec(statement.getFullText())?.[1] ?? section;
      const file = parse(new URL(moduleSpecifier.getText().slice(1, -1), INDEX));
      return exportClause.elements.map(({ name }) => ({ section, ...describe(file, name.text) }));
    });
}

function describe(file: ts.SourceFile, name: string): Omit<Entry, "section"> {
  const declares = new RegExp(`^export (async )?(function|const) ${name}\\b`);
  const statement = file.statements.find((candidate) => declares.test(candidate.getText()));
  const comment = statement?.getFullText().replace(/^ \* ?/gm, "") ?? "";
  const [, purpose, example] = /\/\*\*\n(.*?)\n\n@example\n```ts\n(.*?)```/s.exec(comment) ?? [];
  if (!statement || !purpose || !example) throw new Error(`${name} needs a purpose and an example`);
  return { name, signature: name + parametersOf(statement), purpose, example };
}

function parametersOf(statement: ts.Statement): string {
  if (!ts.isFunctionDeclaration(statement)) return "";
  const names = statement.parameters.map(
    ({ name, dotDotDotToken, initializer }) =>
      `${dotDotDotToken ? "..." : ""}${name.getText()}${initializer ? "?" : ""}`,
  );
  return `(${names.join(", ")})`;
}

function parse(file: URL): ts.SourceFile {
  return ts.createSourceFile(
    fileURLToPath(file),
    readFileSync(file, "utf8"),
    ts.ScriptTarget.Latest,
    true,
  );
}
