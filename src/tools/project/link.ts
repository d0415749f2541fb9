// What the playground can hold, and the link that carries it there. A link ends in "#code=1." and the
// project: JSON, gzipped, in base 64 for addresses.
import { gzipSync, strFromU8, strToU8 } from "fflate";
import { BigBangError } from "../../messages/errors.ts";

/** The text of each file, and each picture's or sound's bytes in base 64, by their names. */
export interface LinkedProject {
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
  readonly sprites: Readonly<Record<string, string>>;
}

export const LINK_VERSION = "1";

/** Firefox opens no address much longer than this. */
export const LONGEST_LINK = 1_000_000;

/** A browser keeps about five million characters for a site, for all of its projects. */
export const MOST_CHARACTERS = 2_000_000;
export const MOST_FILES = 200;
export const LONGEST_NAME = 80;

/** Parts of a path that is safe in a zip file on any system: no "..", and nothing hidden. */
const STEM =
  /^(?!node_modules\/)([\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]*\/)*[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()-]*$/u;

/** A downloaded project has its own of these. */
const SETTINGS = /^(package|package-lock|tsconfig)\.json$/i;

/** Is this the name of a file that the editor can hold: TypeScript, or JSON for it to import? */
export function isCodeName(name: string): boolean {
  const isOurs = /(?<!\.d)\.ts$/.test(name) || (isJsonName(name) && !SETTINGS.test(name));
  return name.length <= LONGEST_NAME && STEM.test(name) && isOurs;
}

export function isJsonName(name: string): boolean {
  return /\.json$/i.test(name);
}

/** A sound is kept among the sprites. */
export function isSpriteName(name: string): boolean {
  return (
    name.length <= LONGEST_NAME &&
    STEM.test(name) &&
    /\.(png|jpe?g|gif|webp|bmp|svg|wav)$/i.test(name)
  );
}

/** Why a project cannot be this large, if it is too large. */
export function sizeFault(project: LinkedProject): string | undefined {
  if ([project.files, project.sprites].some((group) => Object.keys(group).length > MOST_FILES)) {
    return `a program can have at most ${MOST_FILES} files and ${MOST_FILES} sprites`;
  }
  return JSON.stringify(project).length > MOST_CHARACTERS
    ? `a program and its sprites can take at most ${MOST_CHARACTERS / 1_000_000} MB`
    : undefined;
}

/** The end of an address that opens this project, from the "#" on. */
export function shareFragment(project: LinkedProject): string {
  const json = JSON.stringify({ ...project, done: undefined });
  const packed = btoa(strFromU8(gzipSync(strToU8(json), { level: 9, mtime: 0 }), true));
  const code = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fault =
    sizeFault(project) ??
    (code.length > LONGEST_LINK ? `a link can hold ${LONGEST_LINK / 1_000_000} MB` : undefined);
  if (fault !== undefined) throw new BigBangError(`This is too large to share: ${fault}.`);
  return `#code=${LINK_VERSION}.${code}`;
}
