import * as library from "big-bang-ts";
import * as testing from "big-bang-ts/testing";
import * as fastCheck from "fast-check";
import * as fpTs from "fp-ts/lib/index.js";
import * as immer from "immer";
import * as valibot from "valibot";
import { BigBangError } from "../../src/messages/errors.ts";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import * as debuggerStandIn from "../../src/tools/project/debugger-stand-in.ts";
import { fpTsModule, type PACKAGES } from "../../src/tools/project/imports.ts";
import type { Runner } from "../../src/tools/project/runner.ts";
import * as standIn from "../../src/tools/project/stand-in.ts";
import * as togetherStandIn from "../../src/tools/project/together-stand-in.ts";
import type { Project } from "../work/project.ts";

export type Exports = Record<string, unknown>;

type Packages = Readonly<Record<(typeof PACKAGES)[number], Exports>>;

/** The address of the project's folder, as `import.meta.url` gives it. */
export const HOME = "file:///";

/** The functions that behave differently in the playground. */
export interface StandIns {
  readonly library?: Partial<typeof library>;
  readonly testing?: Partial<typeof testing>;
  readonly fastCheck?: Partial<typeof fastCheck>;
}

export function createPackages(standIns: StandIns): Packages {
  const fc = { ...fastCheck, ...standIns.fastCheck };
  return {
    "big-bang-ts": asModule({ ...standIn, ...standIns.library }),
    "big-bang-ts/together": asModule(togetherStandIn),
    "big-bang-ts/testing": asModule({ ...testing, ...standIns.testing }),
    "big-bang-ts/debugger": asModule(debuggerStandIn),
    "fp-ts": asModule(fpTs),
    "fast-check": asModule({ ...fc, default: fc }),
    immer: asModule(immer),
    valibot: asModule(valibot),
  };
}

export function packageNamed(specifier: string, packages: Packages): Exports | undefined {
  if (Object.hasOwn(packages, specifier)) return packages[specifier as keyof Packages];
  // fp-ts's index holds each of its modules, with `IOEither` spelt `ioEither`.
  const modules: Record<string, object> = { ...fpTs, index: fpTs };
  const found = modules[fpTsModule(specifier, Object.keys(modules)) ?? ""];
  return found && asModule(found);
}

/** The mark tells compiled code to take these exports as they are. */
export function asModule(exports: object): Exports {
  for (const [name, value] of Object.entries(exports)) {
    // Minifying took the functions' names, and messages show them.
    if (typeof value === "function")
      Reflect.defineProperty(value as object, "name", { value: name });
  }
  return Object.defineProperty({ ...exports }, "__esModule", { value: true });
}

/** Finds the project's sprites and sounds, by bare name or by `new URL(…)`. */
export function spriteLoader(sprites: Project["sprites"]): Runner["loadFile"] {
  return async (reader, address: unknown) => {
    const isAddress = typeof address === "string" || address instanceof URL;
    if (!isAddress || /^data:/i.test(String(address))) return reader.read(address as string);
    const { href } = new URL(address, HOME);
    const name = href.startsWith(HOME) ? decodeURIComponent(href.slice(HOME.length)) : href;
    const failure = `${reader.name}: cannot load ${JSON.stringify(name)}`;
    if (!Object.hasOwn(sprites, name)) {
      const advice = didYouMean(nearestName(name, Object.keys(sprites)));
      throw new BigBangError(
        `${failure}: the program has no such ${reader.name === "loadSound" ? "sound" : "sprite"}${advice || ". To add one, drop its file on the playground."}`,
      );
    }
    try {
      return await reader.read(`data:;base64,${sprites[name] ?? ""}`);
    } catch (thrown) {
      throw new BigBangError((thrown as Error).message.replace(/^.*?"data:[^"]*"/, () => failure));
    }
  };
}
