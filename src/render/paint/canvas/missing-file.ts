import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, extname, parse, resolve } from "node:path";
import { didYouMean, nearestName } from "../../../messages/nearest-name.ts";
import { CHECK_THE_NAME } from "./fetch-bytes.ts";

const PICTURE = /\.(png|jpe?g|gif|webp|bmp|svg)$/i;
const SOUND = /\.(wav|mp3|ogg|m4a|flac)$/i;

/** In Node, why there is nothing at a path: which part of it is wrong, and what may have been meant. */
export async function whyMissing(path: string): Promise<string> {
  let missing = resolve(path);
  while (!existsSync(dirname(missing)) && dirname(missing) !== missing) missing = dirname(missing);
  const name = basename(missing);
  const beside = await readdir(dirname(missing)).catch(() => []);
  const isFile = missing === resolve(path);
  const near = isFile ? nearestFile(name, beside) : nearestName(name, beside.filter(hasNoEnding));
  const what = isFile ? "there is no such file" : `there is no folder ${JSON.stringify(name)}`;
  return `${what} in ${dirname(missing)}${didYouMean(near) || `. ${CHECK_THE_NAME}`}`;
}

/** Endings are left out of the comparison, or "coin.wav" would be near to "jump.wav". */
function nearestFile(name: string, names: readonly string[]): string | undefined {
  const kind = [PICTURE, SOUND].find((ending) => ending.test(name));
  const alike = names.filter(
    (each) => kind?.test(each) ?? (PICTURE.test(each) || SOUND.test(each)),
  );
  // Windows hides endings, so a file that is given one by hand has two.
  const stemOf = (file: string): string => parse(parse(file).name).name;
  const stem = nearestName(stemOf(name), alike.map(stemOf));
  const nearest = alike.filter((each) => stemOf(each) === stem);
  return nearest.find((each) => extname(each) === extname(name)) ?? nearest[0];
}

function hasNoEnding(name: string): boolean {
  return extname(name) === "";
}
