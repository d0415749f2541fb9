import { classNameOf } from "../../../messages/show-value.ts";
import { showEvent, type WorldEvent } from "../../../world/event.ts";
import { fieldAccessor, isContainer } from "../../../values/parts.ts";

const LINE = 96;
const LONGEST_WORLD = 8000;
const DEEPEST = 100;

/** A list of events as code, on as many lines as it needs. */
export function eventsAsCode(events: readonly WorldEvent[]): string {
  const lines = [""];
  for (const code of events.map(showEvent)) {
    const line = lines.pop() ?? "";
    if (line === "") lines.push(code);
    else if (line.length + code.length < LINE) lines.push(`${line}, ${code}`);
    else lines.push(`${line},`, code);
  }
  return lines.length === 1 ? `[${lines.join("")}]` : `[\n  ${lines.join("\n  ")},\n]`;
}

/** A world as code, unless it is very large or holds what no literal can: an image or an instance. */
export function worldAsCode(world: unknown): string | undefined {
  const state = { room: LONGEST_WORLD };

  function write(value: unknown, depth: number): string {
    if (state.room < 0 || depth > DEEPEST) return giveUp();
    const code = isContainer(value) ? writeContainer(value, depth + 1) : writeLeaf(value);
    state.room -= isContainer(value) ? 2 : code.length + 2;
    return code;
  }

  function writeContainer(value: object, depth: number): string {
    const list = (items: Iterable<unknown>): string =>
      `[${Array.from(items, (item) => write(item, depth)).join(", ")}]`;
    if (Array.isArray(value)) return list(value);
    if (value instanceof Map) return `new Map(${list(value)})`;
    if (value instanceof Set) return `new Set(${list(value)})`;
    if (value instanceof Date) return `new Date(${value.getTime()})`;
    if (classNameOf(value) !== undefined) return giveUp();
    const fields = Object.entries(value).map(
      ([name, part]) => `${keyOf(name)}: ${write(part, depth)}`,
    );
    return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
  }

  function writeLeaf(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
    const isPlain = value === null || value === undefined || typeof value === "boolean";
    return isPlain ? String(value) : giveUp();
  }

  function giveUp(): string {
    state.room = -1;
    return "";
  }

  const code = write(world, 0);
  return state.room < 0 ? undefined : code;
}

function keyOf(name: string): string {
  if (name === "__proto__") return '["__proto__"]';
  return fieldAccessor(name).startsWith(".") ? name : JSON.stringify(name);
}
