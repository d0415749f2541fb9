import type { Editor } from "../page/editor.ts";
import { ENTRY } from "../work/project.ts";
import type { Pasteable } from "./protocol.ts";

const LIBRARY_IMPORT = /\bimport\s*\{([^}]*?),?\s*\}\s*from\s*["']big-bang-ts["']/dg;

/** Writes a check at the end of the program, with the imports that it lacks, as one edit to undo. */
export function addCheck(editor: Editor, { code, imports }: Pasteable): void {
  editor.show(ENTRY);
  const { view } = editor;
  const text = view.state.doc.toString();
  if (!text.includes(code)) {
    const insert = `${text.endsWith("\n") ? "" : "\n"}${code}\n`;
    view.dispatch({ changes: [...importing(text, imports), { from: text.length, insert }] });
  }
  const { doc } = view.state;
  editor.visit({ file: ENTRY, line: doc.lineAt(doc.toString().indexOf(code)).number });
}

function importing(text: string, names: readonly string[]): { from: number; insert: string }[] {
  const clauses = [...text.matchAll(LIBRARY_IMPORT)].filter(([, listed]) => listed?.trim());
  const present = clauses.flatMap(([, listed = ""]) => listed.split(",").map((it) => it.trim()));
  const missing = names.filter((name) => !present.includes(name)).join(", ");
  if (missing === "") return [];
  const end = clauses[0]?.indices?.[1]?.[1];
  return end === undefined
    ? [{ from: 0, insert: `import { ${missing} } from "big-bang-ts";\n` }]
    : [{ from: end, insert: `, ${missing}` }];
}
