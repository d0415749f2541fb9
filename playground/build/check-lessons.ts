// Finds the mistakes in an instructor's lessons, before the build, so that no student meets them.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { BigBangError } from "../../src/messages/errors.ts";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import { problemsIn } from "../language/problems.ts";
import { isJsonName } from "../work/project.ts";
import { compile } from "../language/compile.ts";
import { checkExercises, type CheckedExercises } from "./check-exercises.ts";
import { exerciseFileOf, mistakeAt, mistakeIn, pagesIn, type LessonPage } from "./lesson-page.ts";
import { EXERCISE_TAG, exerciseOf, fileOf, linkedLesson } from "./lesson-text.ts";
import { COURSE, fenceLine, lessonOf, tokensOf } from "./lessons.ts";
import { createSourceService, type ServiceFor } from "./source-service.ts";

/** Each mistake in these folders, as "file:line: what is wrong". */
export async function mistakesIn(
  folders: readonly string[],
  serviceFor = createSourceService(),
): Promise<readonly string[]> {
  const mistakes: Error[] = [];
  /** One mistake does not hide those of other lessons. */
  function attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof BigBangError)) throw thrown;
      mistakes.push(thrown);
      return undefined;
    }
  }

  const pages = folders.flatMap((folder) => attempt(() => pagesIn(folder)) ?? []);
  const ours = folders.includes(COURSE) ? pagesIn(COURSE).map(({ path }) => path) : [];
  for (const page of pages) {
    const twin = pages.find(({ name }) => name === page.name) ?? page;
    if (twin !== page) mistakes.push(mistakeIn(page.path, 1, `${twin.path} has the same name.`));
    if (ours.includes(page.path)) continue; // the tests check those
    const start = attempt(() => lessonOf(page))?.start;
    if (start !== undefined) mistakes.push(...inProgram(page, start, serviceFor));
    mistakes.push(...inLinks(page, pages));
    const file = exerciseFileOf(page);
    const exercises = existsSync(file) ? await checkExercises(file, serviceFor) : undefined;
    mistakes.push(...(exercises?.mistakes ?? []), ...inTags(page, exercises));
  }
  return mistakes.map(({ message }) => message);
}

function inProgram(
  page: LessonPage,
  start: Readonly<Record<string, string>>,
  serviceFor: ServiceFor,
): readonly Error[] {
  return tokensOf(page, "code").flatMap((block) => {
    const file = fileOf(block);
    if (file === undefined) return [];
    const compiled = compile(file, block.text);
    const unreadable = compiled.kind === "unreadable" ? [compiled.problem] : [];
    const problems =
      unreadable.length > 0 || isJsonName(file) ? unreadable : problemsIn(serviceFor(start), file);
    const fence = fenceLine(page, block);
    return problems.map(({ line, message }) => mistakeIn(page.path, fence + line, message));
  });
}

function inLinks(page: LessonPage, pages: readonly LessonPage[]): readonly Error[] {
  const names = pages.map(({ name }) => name);
  return tokensOf(page, "link").flatMap(({ href }) => {
    const lesson = linkedLesson(href);
    if (lesson === undefined || names.includes(lesson)) return [];
    const advice = didYouMean(nearestName(lesson, names)) || ".";
    return mistakeAt(page, href, `There is no lesson called ${lesson}${advice}`);
  });
}

/** Tags and exercises must pair off. */
function inTags(page: LessonPage, exercises: CheckedExercises | undefined): readonly Error[] {
  if (exercises !== undefined && exercises.places === undefined) return [];
  const places = exercises?.places ?? new Map<string, never>();
  const file = basename(exerciseFileOf(page));
  const onItems = tokensOf(page, "list_item").map(exerciseOf);
  const tags = tokensOf(page, "html").flatMap(({ text }) => {
    const [tag, name = ""] = EXERCISE_TAG.exec(text) ?? [];
    return tag === undefined ? [] : { tag, name };
  });

  function faultOf(name: string, place: number): string | undefined {
    if (exercises === undefined)
      return `The exercise ${name} needs a file ${file} beside this one.`;
    if (!places.has(name)) {
      const advice = didYouMean(nearestName(name, places.keys())) || ".";
      return `${file} exports no exercise called ${name}${advice}`;
    }
    if (tags.findIndex((it) => it.name === name) < place) return `${name} is tagged again below.`;
    return onItems.includes(name) ? undefined : "Each tag belongs at the end of its own list item.";
  }

  const wrong = tags.flatMap(({ tag, name }, place) => {
    const fault = faultOf(name, place);
    return fault === undefined ? [] : mistakeAt(page, tag, fault);
  });
  if (wrong.length > 0) return wrong;
  return [...places]
    .filter(([name]) => !onItems.includes(name))
    .map(([name, { file, line }]) =>
      mistakeIn(file, line, `No list item of the lesson ends with <!-- exercise: ${name} -->.`),
    );
}
