// A world can be a list 50,000 deep, share its parts or hold itself, so no walk here recurses.
import { showValue } from "../messages/show-value.ts";
import { isImage } from "../render/index.ts";
import { isSound } from "../sound/sound.ts";

/** A part of a container, with the code that reaches it from there: `.x`, `[2]` or `.get("a")`. */
export type Part = readonly [accessor: string, value: unknown];

/** The way to a part of a world, last accessor first. The world itself is `undefined`. */
export type Path = { readonly accessor: string; readonly parent: Path } | undefined;

/** A path of more than twice this many accessors is shown without its middle. */
const PATH_ENDS = 6;

/** Is this a value with parts: a record, an instance, a list, a Map or a Set? Images and sounds have none. */
export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null && !isImage(value) && !isSound(value);
}

/** Does this value have parts to list? */
export function hasParts(value: unknown): value is object {
  return isContainer(value) && !(value instanceof Date || value instanceof RegExp);
}

/** Is this a record or a student's class instance, which is all that its fields say? */
export function isRecord(value: object): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The values directly inside a container. A Map's keys count too. */
export function childrenOf(container: object): readonly unknown[] {
  if (Array.isArray(container)) return container;
  if (container instanceof Map) return [...container.keys(), ...container.values()] as unknown[];
  if (container instanceof Set) return [...container] as unknown[];
  return Object.values(container);
}

/** The values directly inside a container, each with its accessor. */
export function partsOf(container: object): readonly Part[] {
  if (container instanceof Map) {
    return [...container].map(([key, value]): Part => [mapAccessor(key), value]);
  }
  if (Array.isArray(container) || container instanceof Set) {
    return Array.from(container as Iterable<unknown>, (value, index): Part => [
      `[${index}]`,
      value,
    ]);
  }
  return Object.entries(container).map(([name, value]): Part => [fieldAccessor(name), value]);
}

/** The code that reaches a field or an index. */
export function fieldAccessor(name: string): string {
  if (/^[\p{L}_$][\p{L}\d_$]*$/u.test(name)) return `.${name}`;
  return /^\d+$/.test(name) ? `[${name}]` : `[${showValue(name)}]`;
}

/** The code that reaches an entry of a Map. */
export function mapAccessor(key: unknown): string {
  return `.get(${showValue(key)})`;
}

/** A path as code that starts from `root`: `world.bricks[2].x`. */
export function showPath(root: string, path: Path): string {
  const accessors: string[] = [];
  for (let at = path; at !== undefined; at = at.parent) accessors.push(at.accessor);
  accessors.reverse();
  const hidden = accessors.length - 2 * PATH_ENDS;
  if (hidden > 1) accessors.splice(PATH_ENDS, hidden, ` …${hidden} more… `);
  return root + accessors.join("");
}

/** The shallowest value in a world that passes the test, and the way to it. */
export function findPart(
  world: unknown,
  test: (value: unknown) => boolean,
): { readonly value: unknown; readonly path: Path } | undefined {
  const queue: { value: unknown; path: Path }[] = [{ value: world, path: undefined }];
  const seen = new Set<object>();
  for (const found of queue) {
    const { value, path } = found;
    if (test(value)) return found;
    if (!isContainer(value) || seen.has(value)) continue;
    seen.add(value);
    const keys = value instanceof Map ? partsOf([...value.keys()]) : [];
    for (const [accessor, part] of partsOf(value)) {
      queue.push({ value: part, path: { accessor, parent: path } });
    }
    for (const [index, key] of keys) {
      queue.push({ value: key, path: { accessor: `.keys()${index}`, parent: path } });
    }
  }
  return undefined;
}

/** Each container in a world once, after those inside it, leaving out whatever `skip` picks. */
export function childrenFirst(
  world: unknown,
  skip: (container: object) => boolean = () => false,
): readonly object[] {
  const order: object[] = [];
  const seen = new Set<object>();
  const pending = [{ value: world, isOpen: false }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { value, isOpen } = next;
    if (isOpen) order.push(value as object);
    if (!isContainer(value) || seen.has(value) || skip(value)) continue;
    seen.add(value);
    pending.push({ value, isOpen: true });
    for (const child of childrenOf(value)) {
      if (isContainer(child)) pending.push({ value: child, isOpen: false });
    }
  }
  return order;
}
