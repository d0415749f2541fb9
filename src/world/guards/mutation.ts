import {
  fieldAccessor,
  isContainer,
  mapAccessor,
  showPath,
  type Path,
} from "../../values/parts.ts";
import { mutatorsOf } from "./seal.ts";

/**
 * How Chromium, Firefox, Safari and Immer each say that something frozen was written to. The
 * language gives such an error no code or class of its own, so its words are the only sign.
 */
const FROZEN =
  /read.?only|not extensible|non-(writ|configur)able|(cannot|unable to) (delete|remove)|be deleted|frozen/i;

/** Was this thrown by an attempt to change something frozen? */
export function isMutationError(thrown: unknown): boolean {
  return thrown instanceof Error && FROZEN.test(thrown.message) && isFromEngine(thrown);
}

function isFromEngine(error: Error): boolean {
  return error instanceof TypeError || error.message.startsWith("[Immer]");
}

/**
 * The part of the world that `run` tries to change, such as `world.ball.x`. The engine's own error
 * says only "x", so this calls `run` once more, on a stand-in that knows the way to each part.
 */
export function findMutation<W>(world: W, run: (world: W) => unknown): string | undefined {
  const standIns = new Map<object, object>();
  let changed: string | undefined;

  function report(path: Path): never {
    changed ??= showPath("world", path);
    throw new TypeError("The world is frozen");
  }

  function watch(value: unknown, path: Path): unknown {
    if (!isContainer(value)) return value;
    const known = standIns.get(value);
    if (known !== undefined) return known;
    const at = (accessor: string): Path => ({ accessor, parent: path });
    const reportField = (_: object, name: string | symbol): never =>
      report(at(fieldAccessor(String(name))));
    const methods = Array.isArray(value) ? ARRAY_MUTATORS : mutatorsOf(value);
    const copy = shallowCopy(value);
    const standIn = new Proxy(copy, {
      set: reportField,
      defineProperty: reportField,
      deleteProperty: reportField,
      get(_, name, receiver) {
        if (methods.includes(name as string)) return () => report(at(`.${String(name)}(…)`));
        if (Object.hasOwn(copy, name)) {
          return watch(Reflect.get(copy, name), at(fieldAccessor(String(name))));
        }
        // The methods of a Map, Set or Date work only on the real thing.
        if (mutatorsOf(copy).length === 0) return Reflect.get(copy, name, receiver) as unknown;
        const member: unknown = Reflect.get(copy, name);
        return typeof member === "function" ? (member.bind(copy) as unknown) : member;
      },
    });
    standIns.set(value, standIn);
    if (value instanceof Map && copy instanceof Map) {
      for (const [key, item] of value) copy.set(key, watch(item, at(mapAccessor(key))));
    }
    if (value instanceof Set && copy instanceof Set) {
      for (const item of value) copy.add(watch(item, at(`[${copy.size}]`)));
    }
    return standIn;
  }

  try {
    run(watch(world, undefined) as W);
  } catch {
    // Either `report` has its answer, or the caller falls back on the error that it already has.
  }
  return changed;
}

const ARRAY_MUTATORS = "push pop shift unshift splice sort reverse fill copyWithin".split(" ");

/** An unfrozen copy, since a Proxy may not lie about a frozen object. A Map or Set starts empty. */
function shallowCopy(value: object): object {
  if (Array.isArray(value)) return [...(value as unknown[])];
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  return Object.setPrototypeOf(
    { ...value },
    Object.getPrototypeOf(value) as object | null,
  ) as object;
}
