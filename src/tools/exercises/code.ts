// Writes a case as code that a student can paste, even where it holds images or functions.
import * as library from "../../index.ts";
import { isImage } from "../../render/index.ts";
import { isSound } from "../../sound/sound.ts";
import { isEqual } from "../../values/differences.ts";
import { literalOf } from "../../values/literal.ts";
import { isContainer } from "../../values/parts.ts";
import { print, textOf } from "../../values/print.ts";
import { makeSeed, type Seed } from "../../world/random.ts";
import { numberFor } from "../testing/shrink/restarts.ts";
import { outcomeOf, type Args } from "./outcome.ts";

type Callable = (...args: Args) => unknown;

/** A call, and what it gave. */
type Row = readonly [args: Args, result: unknown];

/** Nobody wants more than this pasted into their program. */
export const MOST_VALUES = 400;
const MOST_ROWS = 12;

/** A seed that was made from a whole number up to this is written with that number. */
const LARGEST_PLAIN_SEED = 1000;

/** The call of the library that made each image and sound. */
const origins = new WeakMap<object, readonly [name: string, args: Args]>();

/** What each input that is a function has been asked. */
const histories = new WeakMap<object, { readonly original: Callable; readonly rows: Row[] }>();

/** The library for a file of exercises to import, so that its images and sounds can be written as code. */
export function notingLibrary(): Partial<typeof library> {
  const noting =
    (name: string, make: Callable): Callable =>
    (...args) => {
      const made = make(...args);
      if ((isImage(made) || isSound(made)) && !origins.has(made)) origins.set(made, [name, args]);
      return made;
    };
  const makers = Object.entries(library).flatMap(([name, value]: [string, unknown]) =>
    typeof value === "function" && /^[a-z]/.test(name)
      ? [[name, noting(name, value as Callable)]]
      : [],
  );
  return Object.fromEntries(makers) as Partial<typeof library>;
}

/** An input. If it is a function, it remembers what it is asked. */
export function watched(input: unknown): unknown {
  if (typeof input !== "function") return input;
  const [original, rows] = [input as Callable, [] as Row[]];
  const watcher: Callable = (...args) => {
    const result = original(...args);
    if (rows.length < MOST_VALUES) rows.push([args, result]);
    return result;
  };
  histories.set(watcher, { original, rows });
  return Object.defineProperties(watcher, {
    name: { value: original.name },
    length: { value: original.length },
  });
}

/** Code that gives this value, given the library's names, or undefined if there is none short enough. */
export function codeOf(whole: unknown): string | undefined {
  let [room, isWritable] = [MOST_VALUES, true];

  function refuse(): string {
    isWritable = false;
    return "";
  }

  function instead(value: unknown): string | undefined {
    if ((room -= 1) < 0 || !isWritable) return refuse();
    if (typeof value === "function") return sourceOf(value as Callable) ?? tableOf(value);
    if (isImage(value) || isSound(value)) {
      const [name, args] = origins.get(value) ?? [];
      if (args !== undefined) return `${name}(${args.map(write).join(", ")})`;
      return Object.entries(library).find(([, it]) => it === value)?.[0] ?? refuse();
    }
    if (isSeed(value)) return `makeSeed(${plainestNumberFor(value)})`;
    return isContainer(value) ? undefined : (literalOf(value, "value") ?? refuse());
  }

  function write(value: unknown): string {
    const { printed, isWhole } = print(value, { instead, notation: "code" });
    return isWhole ? textOf(printed, Infinity) : refuse();
  }

  /** A function that answers as this one did, to all that it was asked. */
  function tableOf(watcher: object): string {
    const { original, rows = [] } = histories.get(watcher) ?? {};
    // `map` passes an index and a list too, which most functions ignore.
    const count = Math.max(1, original?.length ?? 0);
    const parameters = count === 1 ? ["x"] : Array.from({ length: count }, (_, n) => `x${n + 1}`);
    const test = (arg: unknown, n: number): string =>
      typeof arg === "object"
        ? `isEqual(${parameters[n]}, ${write(arg)})`
        : `${parameters[n]} === ${write(arg)}`;
    const table = [
      ...new Map(rows.map(([args, it]) => [args.slice(0, count).map(test).join(" && "), it])),
    ];
    if (original === undefined || table.length > MOST_ROWS) return refuse();
    const last = table.pop();
    const choices = table.map(([condition, result]) => `${condition} ? ${write(result)} : `);
    const otherwise = last === undefined ? "undefined as never" : write(last[1]);
    return `(${parameters.join(", ")}) => (${choices.join("")}${otherwise})`;
  }

  const code = write(whole);
  return isWritable ? code : undefined;
}

/** Is this just what `makeSeed` or `withRandom` could have given? */
export function isSeed(value: unknown): value is Seed {
  const state = (value as Partial<Seed> | null | undefined)?.randomState;
  return typeof state === "number" && isEqual(value, { randomState: state >>> 0 });
}

function plainestNumberFor(seed: Seed): number {
  for (let n = 0; n <= LARGEST_PLAIN_SEED; n++) {
    if (makeSeed(n).randomState === seed.randomState) return n;
  }
  return numberFor(seed);
}

/** A function's own text, if it works away from the file that it was written in. */
function sourceOf(input: Callable): string | undefined {
  const { original = input, rows = [] } = histories.get(input) ?? {};
  const text = Function.prototype.toString
    .call(original)
    .replace(/\(0, big_bang_ts\w*\.(\w+)\)|\bbig_bang_ts\w*\.(\w+)/g, "$1$2")
    .replace(/\s*\n\s*/g, " ");
  const names = Object.keys(library).join(", ");
  const copy = outcomeOf(() => ((0, eval)(`({ ${names} }) => (${text})`) as Callable)(library), []);
  const agrees = ([args, value]: Row): boolean =>
    copy.kind === "value" &&
    isEqual(outcomeOf(copy.value as Callable, args), { kind: "value", value });
  return copy.kind === "value" && !text.includes("...args") && rows.every(agrees)
    ? text
    : undefined;
}

/** The names of the library that some code calls for. */
export function libraryNamesIn(code: string): readonly string[] {
  const words = code.replace(/"(\\.|[^"\\])*"/g, "").match(/(?<![.\w])\w+\b(?!:)/g) ?? [];
  return [...new Set(words)].filter((word) => Object.hasOwn(library, word));
}
