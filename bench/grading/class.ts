/** A student's work: a copy of a folder, perhaps with another program.ts. */
export interface Work {
  readonly kind: string;
  readonly folder: string;
  readonly program?: string;
}

const DESIGNS = "tests/grader/fixtures/breakouts";

const FAULTS = [
  ...["always flips y", "paddle half leaves", "open ceiling", "wrong lose text", "hollow paddle"],
  ...[
    "ends a life early",
    "flips for each brick",
    "no life label",
    "never wins",
    "open right wall",
  ],
  ...["sticks in the paddle", "crash on the last brick", "serves on space", "misses are free"],
];

const BROKEN = [
  "for (;;);",
  "export default {",
  "",
  "process.exit(1);",
  'for (;;) console.log("?");',
];

/** In every twenty: four of the example, nine of other designs, six faulty, and one that cannot run. */
export function submissionFor(n: number): Work {
  const [place, round] = [n % 20, Math.floor(n / 20)];
  const wall = { rows: 2 + (round % 4), columns: 6 + (n % 5) };
  if (place < 4) return { kind: "copies of the example", folder: "examples/breakout" };
  if (place < 13)
    return design("other correct designs", ["classic", "bouncy", "grid"][place % 3], wall);
  if (place < 19)
    return design("faulty", "classic", {
      ...wall,
      fault: FAULTS[(6 * round + place) % FAULTS.length],
    });
  return {
    kind: "that cannot run",
    folder: `${DESIGNS}/grid`,
    program: BROKEN[round % BROKEN.length] ?? "",
  };
}

function design(kind: string, name: string | undefined, options: object): Work {
  const maker = name ?? "classic";
  const program = `import { ${maker} } from "./game.ts";\nexport default ${maker}(${JSON.stringify(options)});\n`;
  return { kind, folder: `${DESIGNS}/${maker}`, program };
}
