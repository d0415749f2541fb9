import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { readTextFile } from "../../node/files.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";

export const MANIFEST = "assignment.json";
export const RUBRIC = "rubric.ts";
export const HIDDEN_RUBRIC = "hidden/rubric.ts";

const FORMAT = "big-bang-assignment";
const VERSION = 1;
const MANIFEST_BYTES = 1 << 20;

export interface Assignment {
  readonly folder: string;
  readonly title: string;
  /** Are there hidden items, and are they to be marked? */
  readonly hasHidden: boolean;
}

const manifest = v.object(
  {
    format: v.literal(FORMAT, `"format" must be "${FORMAT}"`),
    version: v.literal(
      VERSION,
      ({ received }) => `it has version ${received}, and this big-bang reads version ${VERSION}`,
    ),
    title: v.string('"title" must be a string'),
  },
  ({ path, expected }) => (path === undefined ? "it must be a record" : `${expected} is missing`),
);

/** Reads an assignment's folder. Fields that a later release may add are ignored. */
export function readAssignment(folder: string): Assignment {
  const file = join(folder, MANIFEST);
  for (const name of [MANIFEST, RUBRIC]) {
    if (existsSync(join(folder, name))) continue;
    throw new BigBangError(`${folder}: is not an assignment, since it has no ${name}`);
  }
  const parsed = v.safeParse(manifest, parseJson(file, readTextFile(file, MANIFEST_BYTES)));
  if (!parsed.success) throw new BigBangError(`${file}: ${parsed.issues[0].message}`);
  const hasHidden = existsSync(join(folder, HIDDEN_RUBRIC));
  return { folder: resolve(folder), title: parsed.output.title, hasHidden };
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new BigBangError(`${file}: is not JSON: ${showThrown(thrown).replace(/\s+/g, " ")}`);
  }
}
