import { isContainer, isRecord } from "../../values/parts.ts";

const DEEPEST = 4;

/**
 * Learns which fields some questions about a world read, such as `lines` for "two lines clear at
 * once", so that the search can push those harder. Gives the test for a measure's path.
 */
export function pathsReadBy<W>(
  world: W,
  questions: readonly ((world: W) => unknown)[],
): (path: string) => boolean {
  const read = new Set<string>();

  function watched(value: unknown, path: string, depth: number): unknown {
    if (!isContainer(value) || !isRecord(value) || depth > DEEPEST) return (read.add(path), value);
    const copy = Object.create(Object.getPrototypeOf(value) as object | null) as object;
    for (const [name, field] of Object.entries(value)) {
      const get = (): unknown => watched(field, path === "" ? name : `${path}.${name}`, depth + 1);
      Object.defineProperty(copy, name, { enumerable: true, get });
    }
    return copy;
  }

  for (const question of questions) {
    try {
      question(watched(world, "", 0) as W);
    } catch {
      // If it throws on a real world too, the search will say so.
    }
  }
  return (path) => read.has(path.replace(/\[.*/, ""));
}
