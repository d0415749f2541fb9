import * as library from "../../../../index.ts";
import type { Exports } from "../../modules/module.ts";

/** A package that modules/resolve.ts has allowed. */
export function importPackage(name: string): Promise<Exports> {
  switch (name) {
    case "big-bang-ts":
      // A program.ts may start its own game, but here the grader plays it.
      return Promise.resolve({ ...library, bigBang: () => undefined, animate: () => undefined });
    case "big-bang-ts/testing":
      return import("../../../testing/index.ts");
    case "big-bang-ts/vitest":
      return Promise.resolve({});
    case "vitest":
      return import("./vitest.ts").then(({ vitest }) => vitest);
    default:
      return import(name) as Promise<Exports>;
  }
}
