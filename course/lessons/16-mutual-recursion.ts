import type { ColorName } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

/** The lesson's body in space, with all that goes round it. */
interface Body {
  readonly name: string;
  readonly color: ColorName;
  readonly radius: number;
  readonly orbit: number;
  readonly satellites: readonly Body[];
}

const names = fc.constantFrom("Io", "Rhea", "Titan", "Vesta", "Ceres");

/** Bodies with at most this many levels of satellites. */
function bodies(levels: number): fc.Arbitrary<Body> {
  const lists = levels === 0 ? fc.constant([]) : fc.array(bodies(levels - 1), { maxLength: 3 });
  return fc.tuple(names, fc.integer({ min: 1, max: 9 }), lists).map(([name, tens, satellites]) => ({
    name,
    color: "gray",
    radius: 2,
    orbit: 10 * tens,
    satellites,
  }));
}

/** Shallow bodies are common, since a failing one is not shrunk to fewer levels. */
const anyBody = fc.oneof(bodies(1), bodies(2), bodies(3));

/** A body with its place added to each name, so that no two names are alike. */
function numbered(body: Body, place: string): Body {
  const satellites = body.satellites.map((each, index) => numbered(each, `${place}${index + 1}`));
  return { ...body, name: body.name + place, satellites };
}

/** A body's name, and then those in each of its satellites. */
function allNames(body: Body): readonly string[] {
  return [body.name, ...body.satellites.flatMap(allNames)];
}

const namesIn: Exercise<[Body], readonly string[]> = {
  name: "namesIn",
  solution: allNames,
  inputs: fc.tuple(anyBody.map((body) => numbered(body, ""))),
  faults: {
    "Try a body whose satellite has a satellite.": (body) => [
      body.name,
      ...body.satellites.map((each) => each.name),
    ],
    "Try a body with two satellites.": function firstOnly(body): readonly string[] {
      return [body.name, ...body.satellites.slice(0, 1).flatMap(firstOnly)];
    },
    "Try a body with a satellite, and mind the order.": function nameLast(body): readonly string[] {
      return [...body.satellites.flatMap(nameLast), body.name];
    },
  },
};

/** How far from a body anything that goes round it can get. */
function farthest(body: Body): number {
  return Math.max(0, ...body.satellites.map((each) => each.orbit + farthest(each)));
}

const reach: Exercise<[Body], number> = {
  name: "reach",
  solution: farthest,
  inputs: fc.tuple(anyBody),
  faults: {
    "Try a body that has an orbit of its own.": (body) => body.orbit + farthest(body),
    "Try a body whose satellite has a satellite.": (body) =>
      Math.max(0, ...body.satellites.map((each) => each.orbit)),
    "Try a body with two satellites.": function summed(body): number {
      return body.satellites.reduce((sum, each) => sum + each.orbit + summed(each), 0);
    },
    "Try a near satellite whose own satellite swings out past a far one.": (body) => {
      const widest = Math.max(...body.satellites.map((each) => each.orbit));
      return farthest({
        ...body,
        satellites: body.satellites.filter((each) => each.orbit === widest),
      });
    },
  },
};

/** A body without the satellites of this name, at any level. */
function pruned(body: Body, name: string): Body {
  const kept = body.satellites.filter((each) => each.name !== name);
  return { ...body, satellites: kept.map((each) => pruned(each, name)) };
}

const withoutBody: Exercise<[Body, string], Body> = {
  name: "withoutBody",
  solution: pruned,
  inputs: fc.tuple(anyBody, names),
  faults: {
    "Try taking away a satellite of a satellite.": (body, name) => ({
      ...body,
      satellites: body.satellites.filter((each) => each.name !== name),
    }),
    "Try taking away a satellite that has another after it in the list.": function dropsRest(
      body,
      name,
    ): Body {
      const place = body.satellites.findIndex((each) => each.name === name);
      const kept = place === -1 ? body.satellites : body.satellites.slice(0, place);
      return { ...body, satellites: kept.map((each) => dropsRest(each, name)) };
    },
    "Try the name of the body that you start from.": (body, name) =>
      body.name === name ? { ...body, satellites: [] } : pruned(body, name),
  },
};

export default [namesIn, reach, withoutBody];
