import ts from "typescript";

/**
 * The offset of the `{` that was left open, if that is what this diagnostic is about. TypeScript
 * pairs each `}` with the nearest `{` and runs out at the end, but indentation shows what was meant.
 */
export function unclosedBrace(diagnostic: ts.Diagnostic): number | undefined {
  const { file, messageText, relatedInformation } = diagnostic;
  if (file === undefined || messageText !== "'}' expected.") return undefined;
  const unpaired = relatedInformation?.[0]?.start;
  if (unpaired === undefined) return undefined;

  const indentAt = (offset: number): number =>
    file.text.slice(file.text.lastIndexOf("\n", offset) + 1, offset + 1).search(/\S/);

  /** The first block, inner before outer, whose `}` stands to the left of what it belongs to. */
  const search = (node: ts.Node, owner: ts.Node): number | undefined => {
    const inner = ts.forEachChild(node, (child) => search(child, node));
    if (inner !== undefined || !(ts.isBlock(node) || ts.isCaseBlock(node))) return inner;
    const start = node.getStart(file);
    const isOutdented = indentAt(node.end - 1) < indentAt(owner.getStart(file));
    return start > unpaired && isOutdented ? start : undefined;
  };
  return search(file, file) ?? unpaired;
}
