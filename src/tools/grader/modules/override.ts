import type { CompiledFile } from "./evaluate.ts";

/**
 * Joins two lists of modules, so that wherever one of `own` imports these names from another, it
 * gets those of the first of `replacements`. Every other name still comes from the student's own file.
 */
export function override(
  own: readonly CompiledFile[],
  replacements: readonly CompiledFile[],
  names: readonly string[],
): readonly CompiledFile[] {
  const [firstWrapper, firstReplacement] = [own.length, 2 * own.length];
  const wrappers = own.map((module, place): CompiledFile => {
    const code = [
      'export * from "own";',
      'import * as own from "own"; export default own.default;',
      `export { ${names.join(", ")} } from "replacement";`,
    ].join("\n");
    const imports = [
      ["own", place],
      ["replacement", firstReplacement],
    ] as const;
    return { ...module, code, imports };
  });
  return [
    ...own.map((module) => shifted(module, firstWrapper)),
    ...wrappers,
    ...replacements.map((module) => shifted(module, firstReplacement)),
  ];
}

function shifted(module: CompiledFile, by: number): CompiledFile {
  const imports = module.imports.map(
    ([specifier, target]) =>
      [specifier, typeof target === "number" ? target + by : target] as const,
  );
  return { ...module, imports };
}
