/** One figure of a benchmark. */
export interface Row {
  readonly work: string;
  readonly figure: number;
  /** Such as `× hand-written` or `kB`. */
  readonly unit: string;
  /** The target, if there is one. */
  readonly atMost?: number;
  /** The measurements that the figure comes from. */
  readonly detail?: string;
}

/** Prints rows with their targets, and whether each was met. */
export function printRows(rows: readonly Row[]): void {
  printTable(
    ["Work", "Measured", "Target", "Met", "Behind it (medians)"],
    rows.map(({ work, figure, unit, atMost, detail = "" }) => [
      work,
      `${rounded(figure)} ${unit}`,
      ...(atMost === undefined ? ["", ""] : [`at most ${atMost}`, figure <= atMost ? "yes" : "NO"]),
      detail,
    ]),
  );
}

/** Prints a table in Markdown, with its columns lined up. */
export function printTable(head: readonly string[], body: readonly (readonly string[])[]): void {
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((r) => r[at]?.length ?? 0)));
  const rule = widths.map((width) => "-".repeat(width));
  for (const cells of [head, rule, ...body]) {
    console.log(`| ${widths.map((width, at) => (cells[at] ?? "").padEnd(width)).join(" | ")} |`);
  }
  console.log();
}

/** To three significant figures. */
export function rounded(figure: number): string {
  return Number(figure.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
}
