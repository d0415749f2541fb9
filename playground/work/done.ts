import type { Saved } from "./store.ts";

/** The names of a lesson's exercises that are done, in any piece of this work. */
export function doneIn(saved: readonly Saved[], lesson: string): ReadonlySet<string> {
  return new Set(
    saved.flatMap(({ project }) => (project.lesson === lesson ? (project.done ?? []) : [])),
  );
}
