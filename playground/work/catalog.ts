import type { BundledExercises } from "../exercises/protocol.ts";
import type { Compilation } from "../language/client.ts";
import type { Project } from "./project.ts";

/** What the playground offers to open. The build collects it. */
export interface Catalog {
  readonly welcome: Project;
  /** The welcome program's files, compiled ahead of time. */
  readonly compiled: Readonly<Record<string, Compilation>>;
  readonly examples: Readonly<Record<string, Project>>;
  readonly lessons: Readonly<Record<string, Lesson>>;
}

export interface Lesson {
  readonly title: string;
  /** Written by whoever built the page, so it can be trusted as markup. */
  readonly html: string;
  readonly start: Project["files"];
  readonly sprites: Project["sprites"];
  readonly rules: readonly string[];
  /** Each has a list item in `html`, with its name as `data-exercise`. */
  readonly exercises?: BundledExercises;
}

/** A fresh copy of the program of one of the catalog's lessons. */
export function lessonProject(catalog: Catalog, lesson: string): Project {
  const { title, start, sprites, rules } = catalog.lessons[lesson] as Lesson;
  return { name: title, files: start, sprites, lesson, rules };
}
