import * as E from "fp-ts/lib/Either.js";
import { showThrown } from "../../src/messages/show-value.ts";
import type { LanguageClient } from "../language/client.ts";
import type { Files } from "../language/protocol.ts";
import type { Runnable } from "../runner/protocol.ts";
import { ENTRY, type Place, type Project } from "../work/project.ts";

/** Why a project has no JavaScript. */
export interface Refusal {
  readonly message: string;
  readonly place?: Place;
}

/** A project's JavaScript, or the first thing in it that cannot be read. Type errors do not count. */
export async function compileProject(
  { files, sprites }: Project,
  language: LanguageClient,
): Promise<E.Either<Refusal, Runnable>> {
  try {
    const compiling = Object.entries(files).map(([file, text]) => language.compile(file, text));
    const compiled = await Promise.all(compiling);
    const problem = compiled.find((result) => result.kind === "unreadable")?.problem;
    if (problem !== undefined) return E.left({ message: problem.message, place: problem });
    return E.right({ modules: compiled.filter((result) => result.kind === "module"), sprites });
  } catch (thrown) {
    return E.left({ message: `TypeScript gave up: ${showThrown(thrown)}.` });
  }
}

/** Where the program is given this handler, as in `onTick: fall`. */
export function handlerPlace(files: Files, handler: string): Place | undefined {
  const field = new RegExp(`(^|[{,])\\s*${handler.replace(/\W/g, "")}\\s*[:(,}]`);
  return [ENTRY, ...Object.keys(files)]
    .map((file) => ({
      file,
      line: 1 + (files[file] ?? "").split("\n").findIndex((text) => field.test(text)),
    }))
    .find(({ line }) => line > 0);
}
