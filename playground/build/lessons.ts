import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { marked, type MarkedToken, type Tokens } from "marked";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import type { Lesson } from "../work/catalog.ts";
import { asProject, ENTRY, isCodeName, isSpriteName, sizeFault } from "../work/project.ts";
import { bundleExercises } from "./exercises.ts";
import {
  exerciseFileOf,
  besidePage,
  mistakeAt,
  mistakeIn,
  pagesIn,
  type LessonPage,
} from "./lesson-page.ts";
import { fileOf, htmlOf } from "./lesson-text.ts";
import { inRepository } from "./sources.ts";

export const COURSE = inRepository("course/lessons");

/** The line that names the rules of the recipe that a lesson has reached. Without it, all are on. */
const RULES = /<!--\s*rules:(.*?)-->/is;

/** Every lesson of these folders, in order, by the name in its link, without its exercises. */
export function collectLessons(folders: readonly string[] = [COURSE]): Record<string, Lesson> {
  return Object.fromEntries(folders.flatMap(pagesIn).map((page) => [page.name, lessonOf(page)]));
}

/** The lessons as the page holds them: with their exercises, which take longer. */
export async function bundleLessons(
  folders: readonly string[] = [COURSE],
): Promise<Record<string, Lesson>> {
  const lessons: Record<string, Lesson> = {};
  for (const page of folders.flatMap(pagesIn)) {
    const file = exerciseFileOf(page);
    const exercises = existsSync(file) ? await bundleExercises(file) : undefined;
    lessons[page.name] = { ...lessonOf(page), exercises };
  }
  return lessons;
}

/** A page's `ts file=NAME` blocks go to the editor, and the rest stands beside them. */
export function lessonOf(page: LessonPage): Lesson {
  const [title, start] = [titleOf(page), programOf(page)];
  const sprites = spritesOf(page, start);
  const project = { name: title, files: start, sprites };
  const fault = E.match(String, sizeFault)(asProject(project));
  if (fault !== undefined) throw mistakeAt(page, title, `This lesson cannot be saved: ${fault}.`);
  return { title, html: htmlOf(page), start, sprites, rules: rulesOf(page) };
}

/** The parts of a page that are of one type, however deep. */
export function tokensOf<Type extends MarkedToken["type"]>(
  { markdown }: LessonPage,
  type: Type,
): readonly Extract<MarkedToken, { type: Type }>[] {
  const found: Extract<MarkedToken, { type: Type }>[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === type) found.push(token as Extract<MarkedToken, { type: Type }>);
  });
  return found;
}

/** The line of the page on which a block of code opens. */
export function fenceLine({ markdown }: LessonPage, { lang = "" }: Tokens.Code): number {
  const isFence = (line: string): boolean => /^\W*(```|~~~)/.test(line) && line.includes(lang);
  return markdown.split("\n").findIndex(isFence) + 1;
}

function titleOf(page: LessonPage): string {
  const title = tokensOf(page, "heading").find(({ depth }) => depth === 1)?.text;
  if (title) return title.replaceAll("`", "");
  throw mistakeIn(page.path, 1, 'A lesson needs a title, such as "# 1. First steps".');
}

function programOf(page: LessonPage): Lesson["start"] {
  const files = new Map<string, string>();
  for (const block of tokensOf(page, "code")) {
    const file = fileOf(block);
    if (file === undefined) continue;
    const refusal = (why: string): Error => mistakeIn(page.path, fenceLine(page, block), why);
    if (!isCodeName(file)) throw refusal(`The editor holds .ts and .json files, and not ${file}.`);
    if (files.has(file)) throw refusal(`A later block is marked file=${file} too.`);
    files.set(file, `${block.text}\n`);
  }
  if (files.has(ENTRY)) return Object.fromEntries(files);
  const last = page.markdown.trimEnd().split("\n").length;
  throw mistakeIn(page.path, last, `A lesson needs a block that opens with \`\`\`ts file=${ENTRY}`);
}

/** The pictures and sounds beside the page that its program names. */
function spritesOf(page: LessonPage, files: Lesson["start"]): Lesson["sprites"] {
  const sprites: Record<string, string> = {};
  const quoted = /((?:loadBitmap|loadSound|URL)\(\s*|from )?["']([^"'\n]+\.\w+)["']/g;
  for (const [whole, loader, path = ""] of Object.values(files).join("").matchAll(quoted)) {
    const name = posix.normalize(path);
    if (!isSpriteName(posix.basename(name))) continue;
    if (isSpriteName(name) && existsSync(besidePage(page, name))) {
      sprites[name] = readFileSync(besidePage(page, name), "base64");
    } else if (loader !== undefined) {
      throw mistakeAt(
        page,
        whole,
        `The program loads ${path}, which is not in the lesson's folder.`,
      );
    }
  }
  return sprites;
}

function rulesOf(page: LessonPage): readonly string[] {
  const [line, names] = tokensOf(page, "html").flatMap(({ text }) => RULES.exec(text) ?? []);
  if (line === undefined) return RULE_NAMES;
  const rules = names?.match(/[^\s,]+/g) ?? [];
  const unknown = rules.find((rule) => !RULE_NAMES.some((name) => name === rule));
  if (unknown === undefined) return rules;
  const advice =
    didYouMean(nearestName(unknown, RULE_NAMES)) || `. There are ${RULE_NAMES.join(", ")}.`;
  throw mistakeAt(page, line, `There is no rule called ${unknown}${advice}`);
}
