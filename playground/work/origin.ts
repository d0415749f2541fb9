// What a piece of work was started from, so that the same link can lead back to it.
import * as E from "fp-ts/lib/Either.js";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import { showValue } from "../../src/messages/show-value.ts";
import { checksumOf } from "../../src/values/checksum.ts";
import { lessonProject, type Catalog } from "./catalog.ts";
import { readShared } from "./link.ts";
import type { Project } from "./project.ts";
import type { Saved } from "./store.ts";

/** The program that a link names, as it is before the student changes it. */
export interface Starter {
  readonly project: Project;
  /** "lesson=01-pictures", "example=rocket", or "code=" and a checksum. Saved work holds it. */
  readonly origin: string;
}

/** An address from its "#" on. */
export interface Fragment {
  /** The name of the embed, which may be "", if the address asks for one. */
  readonly embed: string | undefined;
  /** What to open, such as "lesson=01-pictures". It is "" if the address names nothing. */
  readonly link: string;
}

export function parseFragment(hash: string): Fragment {
  // Mail and course systems escape the "=" and the "&".
  const plain = hash
    .replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll("&amp;", "&");
  const option = /[#&]embed(?:=(.*?))?(?=&(?:code|example|lesson)=|$)/s;
  const found = option.exec(plain);
  return {
    embed: found === null ? undefined : (found[1] ?? ""),
    link: plain.replace(option, "").slice(1),
  };
}

/** The program that a link names, or a message for whoever opened it. */
export async function starterAt(
  link: string,
  catalog: Catalog,
): Promise<E.Either<string, Starter>> {
  const [, kind, value = ""] = /^(code|example|lesson)=(.*)/s.exec(link) ?? [];
  if (kind === undefined) {
    return E.left("This link is damaged: after the # it should say code=, example= or lesson=.");
  }
  if (kind === "code") return E.map(sharedStarter)(await readShared(value));
  const names = Object.keys(kind === "example" ? catalog.examples : catalog.lessons);
  if (!names.includes(value)) {
    return E.left(
      `There is no ${kind} called ${showValue(value)}${didYouMean(nearestName(value, names)) || "."}`,
    );
  }
  const project =
    kind === "example" ? (catalog.examples[value] as Project) : lessonProject(catalog, value);
  return E.right({ project, origin: link });
}

/** The checksum is of the program, since one program's link can be written in many ways. */
function sharedStarter(project: Project): Starter {
  return { project, origin: `code=${checksumOf(project)}` };
}

/** Was this work started from the starter? Where it has no origin, its lesson or its name tells. */
export function isFrom({ project, origin }: Starter, work: Saved): boolean {
  if (work.origin !== undefined) return work.origin === origin;
  if (origin.startsWith("lesson=")) return work.project.lesson === project.lesson;
  return origin.startsWith("example=") && isNamedAfter(project, work);
}

/** "Rocket" and "Rocket 2" are named after Rocket. */
export function isNamedAfter({ name }: Project, { project }: Saved): boolean {
  return project.name === name || project.name.replace(/ \d+$/, "") === name;
}
