import type { Project } from "../work/project.ts";
import { NO_ORIGIN, type Saved, type Store } from "../work/store.ts";

/** The project that is open. Every change goes through here, and is saved before anyone hears. */
export interface Workspace {
  project(): Project;
  /** Nothing, for an example or a link that has not been changed yet. */
  saved(): Saved | undefined;
  change(changes: Partial<Project>): void;
  /** Opens a copy, which is saved from its first change. What was open stays in the store. */
  start(project: Project, origin?: string): void;
  open(saved: Saved): void;
  subscribe(listener: (what: "opened" | "changed") => void): void;
}

export function createWorkspace(store: Store, first: Project): Workspace {
  const listeners: ((what: "opened" | "changed") => void)[] = [];
  let project = first;
  let source: Saved | string = NO_ORIGIN;

  function become(what: "opened" | "changed", next: Project, from: Saved | string): void {
    [project, source] = [next, from];
    for (const listener of listeners) listener(what);
  }

  return {
    project: () => project,
    saved: () => (typeof source === "string" ? undefined : source),
    change(changes) {
      const saved = store.save({ ...project, ...changes }, source);
      become("changed", saved.project, saved);
    },
    start: (next, origin = NO_ORIGIN) => become("opened", next, origin),
    open: (saved) => become("opened", saved.project, saved),
    subscribe: (listener) => void listeners.push(listener),
  };
}
