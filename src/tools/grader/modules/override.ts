import type { Module } from "./module.ts";

/**
 * Joins two lists of modules, so that wherever one of `own` imports these names from another, it
 * gets those of the first of `standIns`. Every other name still comes from the student's own file.
 */
export function override(
  own: readonly Module[],
  standIns: readonly Module[],
  names: readonly string[],
): readonly Module[] {
  const [firstFront, firstStandIn] = [own.length, 2 * own.length];
  const fronts = own.map((module, place): Module => {
    const code = [
      'export * from "own";',
      'import * as own from "own"; export default own.default;',
      `export { ${names.join(", ")} } from "stand-in";`,
    ].join("\n");
    const imports = [
      ["own", place],
      ["stand-in", firstStandIn],
    ] as const;
    return { ...module, code, imports };
  });
  return [
    ...own.map((module) => shifted(module, firstFront)),
    ...fronts,
    ...standIns.map((module) => shifted(module, firstStandIn)),
  ];
}

function shifted(module: Module, by: number): Module {
  const imports = module.imports.map(
    ([specifier, target]) =>
      [specifier, typeof target === "number" ? target + by : target] as const,
  );
  return { ...module, imports };
}
