import type { Project } from "../work/project.ts";
import type { Saved, Shelf } from "../work/shelf.ts";

/** The project that is open. Every change goes through here, and is saved before anyone hears. */
export interface Desk {
  project(): Project;
  /** Nothing, for an example or a link that has not been changed yet. */
  saved(): Saved | undefined;
  change(changes: Partial<Project>): void;
  /** What was open stays on the shelf. */
  open(project: Project, saved?: Saved): void;
  subscribe(listener: (what: "opened" | "changed") => void): void;
}

export function createDesk(shelf: Shelf, first: Project): Desk {
  const listeners: ((what: "opened" | "changed") => void)[] = [];
  let project = first;
  let saved: Saved | undefined;
  return {
    project: () => project,
    saved: () => saved,
    change(changes) {
      saved = shelf.save({ ...project, ...changes }, saved);
      project = saved.project;
      for (const listener of listeners) listener("changed");
    },
    open(next, from) {
      [project, saved] = [next, from];
      for (const listener of listeners) listener("opened");
    },
    subscribe: (listener) => void listeners.push(listener),
  };
}
