import type TS from "typescript";
import { loadCompiler } from "../../node/peers.ts";
import type { CompiledFile } from "./evaluate.ts";
import { interfaceOf, statementsOf } from "./forgiving.ts";

const ts = loadCompiler();

/** The replacement runs before any file of the student's, and its own checks must earn nothing. */
const FORGET = "\nimport.meta.forgetChecks();";

/**
 * Joins two lists of modules, so that these names come from the first of `replacements`: wherever one
 * of `own` imports them, and in the file that defines them. Every other name is still the student's.
 */
export function override(
  own: readonly CompiledFile[],
  replacements: readonly CompiledFile[],
  names: readonly string[],
): readonly CompiledFile[] {
  const [firstWrapper, firstReplacement] = [own.length, 2 * own.length];
  const link = ["replacement", firstReplacement] as const;
  const wrappers = own.map((module, place): CompiledFile => {
    const code = [
      'export * from "own";',
      'import * as own from "own"; export default own.default;',
      `export { ${names.join(", ")} } from "replacement";`,
    ].join("\n");
    return { ...module, code, imports: [["own", place], link] };
  });
  const exported = own.map(({ code }) => interfaceOf(code).exported);
  const redefined = own.map((module, place) => {
    // Where a name is exported, a private one elsewhere is something else. Otherwise `export` was forgotten.
    const isMeant = (name: string): boolean =>
      exported[place]?.includes(name) === true || !exported.flat().includes(name);
    const { imports } = shifted(module, firstWrapper);
    return {
      ...module,
      code: redefine(module.code, names.filter(isMeant)),
      imports: [...imports, link],
    };
  });
  const ours = replacements.map((module) => shifted(module, firstReplacement));
  return [
    ...redefined,
    ...wrappers,
    ...ours.map((module, place) =>
      place === 0 ? { ...module, code: module.code + FORGET } : module,
    ),
  ];
}

/** A check that stands beside a function calls it with no import, so the definition has to change. */
function redefine(code: string, names: readonly string[]): string {
  const replacementOf = ({ name }: TS.NamedDeclaration): string | undefined =>
    names.filter((it) => it === name?.getText()).map((it) => `$replacement.${it}`)[0];
  const assignments: string[] = [];
  let result = code;
  for (const statement of [...statementsOf(code)].reverse()) {
    if (ts.isFunctionDeclaration(statement) && replacementOf(statement) !== undefined) {
      assignments.push(`${statement.name?.text ?? ""} = ${replacementOf(statement) ?? ""};`);
    }
    if (!ts.isVariableStatement(statement)) continue;
    for (const declaration of [...statement.declarationList.declarations].reverse()) {
      const [value, { initializer }] = [replacementOf(declaration), declaration];
      if (value === undefined || initializer === undefined) continue;
      result = result.slice(0, initializer.getStart()) + value + result.slice(initializer.end);
    }
  }
  return ['import * as $replacement from "replacement";', ...assignments, result].join("\n");
}

function shifted(module: CompiledFile, by: number): CompiledFile {
  const imports = module.imports.map(
    ([specifier, target]) =>
      [specifier, typeof target === "number" ? target + by : target] as const,
  );
  return { ...module, imports };
}
