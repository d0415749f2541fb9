import type { Project } from "../work/project.ts";
import type { Saved, Store } from "../work/store.ts";

/** The project that is open. Every change goes through here, and is saved before anyone hears. */
export interface Workspace {
  project(): Project;
  /** Nothing, for an example or a link that has not been changed yet. */
  saved(): Saved | undefined;
  change(changes: Partial<Project>): void;
  /** What was open stays in the store. */
  open(project: Project, saved?: Saved): void;
  subscribe(listener: (what: "opened" | "changed") => void): void;
}

export function createWorkspace(store: Store, first: Project): Workspace {
  const listeners: ((what: "opened" | "changed") => void)[] = [];
  let project = first;
  let saved: Saved | undefined;
  return {
    project: () => project,
    saved: () => saved,
    change(changes) {
      saved = store.save({ ...project, ...changes }, saved);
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
