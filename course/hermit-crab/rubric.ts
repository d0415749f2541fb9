import { Failure, type Item } from "big-bang-ts/course";

type Fields = Readonly<Record<string, unknown>>;

const TRAITS = [
  { name: "Herman", color: "orange", disposition: "grumpy" },
  { name: "Nipper", color: "purple", disposition: "cheerful" },
];

function crab(size: number, traits: Fields): Fields {
  return { kind: size > 14 ? "large-shelled" : "small-shelled", ...traits, size };
}

/** An item that grows crabs of these sizes, and looks only at these fields of the result. */
function growing(name: string, sizes: readonly number[], fields: readonly string[]): Item {
  return {
    name,
    points: 3,
    async judge(submission) {
      for (const [size, traits] of sizes.flatMap((n) => TRAITS.map((t) => [n, t] as const))) {
        const [given, wanted] = [crab(size, traits), crab(size + 1, traits)];
        const grown = await submission.call("growCrab", given);
        if (fields.every((field) => (Object(grown) as Fields)[field] === wanted[field])) continue;
        throw new Failure(
          `growCrab(${show(given)})\nshould be ${show(wanted)}\nbut is ${show(grown)}`,
        );
      }
    },
  };
}

function show(value: unknown): string {
  return value === undefined ? "undefined" : JSON.stringify(value);
}

const items: readonly Item[] = [
  growing("A small-shelled crab grows by 1 mm", [1, 9, 13, 14], ["size"]),
  growing("A large-shelled crab grows by 1 mm", [15, 16, 40], ["size"]),
  growing(
    "A crab over 14 mm, and no other, has a large shell",
    [1, 13, 13.5, 14, 15, 40],
    ["kind"],
  ),
  growing(
    "A growing crab keeps its name, colour and disposition",
    [5, 14, 20],
    ["name", "color", "disposition"],
  ),
];

export default items;
