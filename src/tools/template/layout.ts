/** Leaves room to indent a line within 100 columns. */
const LONGEST_LINE = 90;

/** The statement that gives back these parts, as a list. */
export function returning(parts: readonly string[]): readonly string[] {
  const line = `return [${parts.join(", ")}];`;
  if (line.length <= LONGEST_LINE) return [line];
  return ["return [", ...indented(parts.map((part) => `${part},`)), "];"];
}

export function ifStatement(test: string, body: readonly string[]): readonly string[] {
  const line = `if (${test}) ${body.join()}`;
  if (body.length === 1 && line.length <= LONGEST_LINE) return [line];
  return [`if (${test}) {`, ...indented(body), "}"];
}

/** One branch of a switch: the code of each value that leads to it, or none for `default`. */
export interface Clause {
  readonly values: readonly string[];
  readonly body: readonly string[];
}

export function switchStatement(subject: string, clauses: readonly Clause[]): readonly string[] {
  const lines = clauses.flatMap(({ values, body }) => [
    ...(values.length === 0 ? ["default:"] : values.map((value) => `case ${value}:`)),
    ...indented(body),
  ]);
  return [`switch (${subject}) {`, ...indented(lines), "}"];
}

export function indented(lines: readonly string[]): readonly string[] {
  return lines.map((line) => `  ${line}`);
}
