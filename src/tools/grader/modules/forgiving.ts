// The playground runs a file with a type error in it. A few type errors are also against the rules
// of modules, and would stop the whole program here, so they are taken out of the compiled code.
import type TS from "typescript";
import { loadCompiler } from "../../node/peers.ts";

const ts = loadCompiler();

/** The names that pass in and out of a compiled file. */
export interface Interface {
  readonly exported: readonly string[];
  /** The specifiers in its `export * from`. */
  readonly passedOn: readonly string[];
  readonly borrowed: readonly (readonly [specifier: string, name: string])[];
}

export function statementsOf(code: string): readonly TS.Statement[] {
  return ts.createSourceFile("file.js", code, ts.ScriptTarget.Latest, true).statements;
}

/** Compiled code in which, of two functions or two exports of one name, the later one holds. */
export function withoutRepeats(code: string): string {
  const statements = statementsOf(code);
  const defined = new Set(statements.flatMap(namesDefinedBy));
  const functions = new Set<string>();
  const exports = new Map<string, string>();
  const keep = (name: string, local: string): void => {
    if (defined.has(local) && !exports.has(name)) exports.set(name, local);
  };
  let hasDefault = false;

  function rewritten(node: TS.Statement): string {
    const text = node.getText();
    if (ts.isExportAssignment(node)) {
      const isOutdated = hasDefault || exports.has("default");
      hasDefault = true;
      return isOutdated ? `(${node.expression.getText()});` : text;
    }
    if (ts.isExportDeclaration(node)) {
      if (node.moduleSpecifier !== undefined) return text;
      for (const it of listedBy(node)) keep(it.name.text, (it.propertyName ?? it.name).text);
      return "";
    }
    const names = namesDefinedBy(node);
    const isPlainExport = /^export (?!default\b)/.test(text);
    if (isPlainExport) for (const name of names) keep(name, name);
    if (ts.isFunctionDeclaration(node) && node.name !== undefined) {
      if (functions.has(node.name.text)) return "";
      functions.add(node.name.text);
    }
    return isPlainExport ? text.slice("export ".length) : text;
  }

  const body = [...statements].reverse().map(rewritten).reverse();
  if (hasDefault as boolean) exports.delete("default");
  const list = [...exports].map(([name, local]) => `${local} as ${JSON.stringify(name)}`);
  return `${body.join("\n")}\nexport { ${list.join(", ")} };`;
}

export function interfaceOf(code: string): Interface {
  const statements = statementsOf(code);
  const specifierOf = (node: TS.ImportDeclaration | TS.ExportDeclaration): readonly string[] =>
    node.moduleSpecifier === undefined ? [] : [(node.moduleSpecifier as TS.StringLiteral).text];
  const links = statements.filter((it) => ts.isImportDeclaration(it) || ts.isExportDeclaration(it));
  return {
    exported: statements.flatMap(namesExportedBy),
    passedOn: links.flatMap((it) =>
      ts.isExportDeclaration(it) && it.exportClause === undefined ? specifierOf(it) : [],
    ),
    borrowed: links.flatMap((it) => {
      const names = listedBy(it).map((each) => (each.propertyName ?? each.name).text);
      if (ts.isImportDeclaration(it) && it.importClause?.name) names.push("default");
      return specifierOf(it).flatMap((from) => names.map((name) => [from, name] as const));
    }),
  };
}

/** A module that passes on all of "target", and adds names that throw these errors when they are used. */
export function moduleWithStubs(errors: ReadonlyMap<string, string>, hasDefault: boolean): string {
  const stubs = [...errors].map(
    ([name, error], n) =>
      `const $${n} = stub(() => { throw new Error(${JSON.stringify(error)}); }); export { $${n} as ${JSON.stringify(name)} };`,
  );
  return [
    'export * from "target";',
    hasDefault ? 'export { default } from "target";' : "",
    "const stub = (refuse) => new Proxy(refuse, { get: refuse });",
    ...stubs,
  ].join("\n");
}

function namesExportedBy(node: TS.Statement): readonly string[] {
  if (/^export default\b/.test(node.getText())) return ["default"];
  if (!ts.isExportDeclaration(node)) {
    return node.getText().startsWith("export ") ? namesDefinedBy(node) : [];
  }
  const clause = node.exportClause;
  if (clause !== undefined && ts.isNamespaceExport(clause)) return [clause.name.text];
  return listedBy(node).map(({ name }) => name.text);
}

function listedBy(
  node: TS.ImportDeclaration | TS.ExportDeclaration,
): readonly (TS.ImportSpecifier | TS.ExportSpecifier)[] {
  const list = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : node.exportClause;
  return list !== undefined && "elements" in list ? list.elements : [];
}

function namesDefinedBy(node: TS.Node): readonly string[] {
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.flatMap(namesDefinedBy);
  }
  if (ts.isImportDeclaration(node)) {
    const clause = node.importClause;
    return [clause, clause?.namedBindings].flatMap((it) => (it ? namesDefinedBy(it) : []));
  }
  const { name, elements } = node as { name?: TS.Node; elements?: readonly TS.Node[] };
  if (name === undefined) return elements?.flatMap(namesDefinedBy) ?? [];
  return ts.isIdentifier(name) ? [name.text] : namesDefinedBy(name);
}
