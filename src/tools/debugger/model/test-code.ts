import { checksumOf } from "../../../values/checksum.ts";
import {
  PLAYER_KINDS,
  showAnyEvent,
  type Player,
  type SharedEvent,
} from "../../../world/players/event.ts";
import { isShared } from "../../../world/players/program.ts";
import { serializeTrace } from "../../../world/trace/serialize-trace.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import { countOf } from "../../../messages/counts.ts";
import { literalOf } from "../../../values/literal.ts";
import { indent, textOf } from "../../../values/print.ts";
import { resultAt } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

/** How a file hands over its program: as its default export, or in a call. */
export type StartedBy = "export" | "bigBang" | "animate" | "playTogether" | "debug";

export interface Source {
  readonly path: string;
  origin: StartedBy;
}

/** Some lines of a test, and what they import from the library. */
interface Code {
  readonly lines: readonly string[];
  readonly names: readonly string[];
}

const MAKERS: Record<SharedEvent["kind"], string> = {
  tick: "ticks",
  key: "press",
  release: "release",
  mouse: "mouse",
  load: "load",
  join: "join",
  leave: "leave",
  by: "by",
};

const ENTRY_POINTS = ["big-bang-ts", "big-bang-ts/debugger", "big-bang-ts/together"] as const;

/** A whole Vitest file that plays up to this step, and expects what happens there today. */
export function testCode(timeline: Timeline, step: number, source: Source): string {
  const trace = timeline.trace(step);
  const { world, problem } = resultAt(timeline, step);
  const isForSeveral = isShared(timeline.program);
  const failure = isForSeveral ? failureCheck(timeline.viewersAt(step)) : FAILURE_CHECK;
  const parts = [
    eventsCode(trace),
    startCode(trace),
    problem === undefined ? worldCheck(world, step) : failure,
  ];
  const head = programCode(source, isForSeveral);
  const names = [...new Set([head, ...parts].flatMap((part) => part.names))].sort();
  const title = problem === undefined ? "gives the same world" : "makes the program fail";
  return [
    ...importsOf(names),
    ...head.lines,
    "",
    `test("a recorded play of ${countOf(step, "step")} ${title}", () => {`,
    ...parts.flatMap((part) => part.lines).map(indent),
    "});\n",
  ].join("\n");
}

function importsOf(names: readonly string[]): readonly string[] {
  return ENTRY_POINTS.flatMap((from) => {
    const own = names.filter((name) => homeOf(name) === from);
    return own.length === 0 ? [] : [`import { ${own.join(", ")} } from "${from}";`];
  });
}

function homeOf(name: string): (typeof ENTRY_POINTS)[number] {
  if (name === "debug") return "big-bang-ts/debugger";
  const isTogether = name in PLAYER_KINDS || ["playTogether", "type SharedProgram"].includes(name);
  return isTogether ? "big-bang-ts/together" : "big-bang-ts";
}

function programCode({ path, origin }: Source, isForSeveral: boolean): Code {
  const file = JSON.stringify(path);
  if (origin === "export") {
    const lines = ['import { expect, test } from "vitest";', `import program from ${file};`];
    return { lines, names: [] };
  }
  // TypeScript sees only the last of a function's signatures here, which for debug is for one player.
  const needsType = origin === "debug" && isForSeveral;
  const cast = needsType ? " as unknown as SharedProgram<unknown>" : "";
  const given = `vi.mocked(${origin}).mock.calls[0]![0]${cast}`;
  const film = `{ initial: 0, onTick: (n: number) => n + 1, toDraw: ${given} }`;
  const lines = [
    'import { expect, test, vi } from "vitest";',
    `import ${file};`,
    "",
    `// That file calls ${origin}, which needs a page. This catches what it is given instead.`,
    `vi.mock("${homeOf(origin)}", async (original) => ({`,
    "  ...(await original<object>()),",
    `  ${origin}: vi.fn(() => ({ done: new Promise(() => undefined), subscribe: vi.fn() })),`,
    "}));",
    `const program = ${origin === "animate" ? film : given};`,
  ];
  return { lines, names: needsType ? [origin, "type SharedProgram"] : [origin] };
}

function eventsCode({ events }: AnyTrace): Code {
  if (events.length === 0) return { lines: ["const events = [ticks(0)];"], names: ["ticks"] };
  const items = events.map((event) => [showAnyEvent(event)]);
  return {
    lines: [`const events = ${textOf({ open: "[", items, close: "]" })};`],
    names: events
      .flatMap((event): SharedEvent[] => (event.kind === "by" ? [event, event.event] : [event]))
      .map(({ kind }) => MAKERS[kind]),
  };
}

function startCode({ seed, from }: AnyTrace): Code {
  if (from === undefined) return { lines: [`const start = { seed: ${seed} };`], names: [] };
  const start = `const start = { seed: ${seed}, from };`;
  const literal = literalOf(from, "value");
  if (literal !== undefined) {
    return { lines: [`const from: typeof program.initial = ${literal};`, start], names: [] };
  }
  const file = JSON.stringify(serializeTrace({ seed, from, events: [] }));
  const lines = [
    `const stored = parseTrace(${file});`,
    'if (stored._tag === "Left") throw stored.left;',
    "const from = stored.right.from as typeof program.initial;",
  ];
  return { lines: [...lines, start], names: ["parseTrace"] };
}

function worldCheck(world: unknown, step: number): Code {
  const literal = literalOf(world, "expectation");
  if (literal !== undefined) {
    const lines = [`expect(simulate(program, events, start)).toEqual(${literal});`];
    return { lines, names: ["simulate"] };
  }
  const lines = [
    "// This world cannot be written out here, so its checksum stands for it.",
    `const checksums = [{ step: ${step}, hash: "${checksumOf(world)}" }];`,
    'expect(replay(program, { ...start, events, checksums })._tag).toBe("Right");',
  ];
  return { lines, names: ["replay"] };
}

const ONCE_MENDED = "// Once the mistake is mended, change this to .not.toThrow().";

function failureCheck(players: readonly Player[]): Code {
  const lines = [
    ONCE_MENDED,
    "expect(() => {",
    "  const world = simulate(program, events, start);",
    `  for (const player of [${players.join(", ")}]) sceneOf(program, world, player);`,
    "}).toThrow();",
  ];
  return { ...FAILURE_CHECK, lines };
}

const FAILURE_CHECK: Code = {
  lines: [
    ONCE_MENDED,
    "expect(() => sceneOf(program, simulate(program, events, start))).toThrow();",
  ],
  names: ["sceneOf", "simulate"],
};
