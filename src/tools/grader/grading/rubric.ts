import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { evaluate } from "../modules/evaluate.ts";
import { filesIn } from "../modules/folder.ts";
import { gather, type SourceFiles } from "../modules/gather.ts";
import type { Exports } from "../../project/runner.ts";
import type { Item } from "../rubric/item.ts";
import { HIDDEN_RUBRIC, RUBRIC, type Assignment } from "./assignment.ts";

export interface RubricItem extends Item {
  readonly isHidden: boolean;
}

export interface Rubric {
  /** The visible items come first, so that nothing hidden can leak into their messages. */
  readonly items: readonly RubricItem[];
  /** The assignment's files, as a student's tests meet them: without their names. */
  readonly replacements: SourceFiles;
}

const ENTRY = "<rubric>.ts";
const SHAPE = "must default-export a list of items, each with a name, points and a judge function";

const items = v.array(
  v.object({
    name: v.pipe(v.string(), v.nonEmpty()),
    points: v.pipe(v.number(), v.finite(), v.minValue(0)),
    judge: v.function(),
  }),
);

/** Runs an assignment's rubric files, which are the instructor's and so are trusted. */
export async function loadRubric({ folder, hasHidden }: Assignment): Promise<Rubric> {
  const parts = hasHidden ? [RUBRIC, HIDDEN_RUBRIC] : [RUBRIC];
  // One entry imports both parts, so that they share the plays that they have in common.
  const entry = parts.map((part, n) => `export * as part${n} from "./${part}";`).join("\n");
  const files = filesIn(folder).set(ENTRY, () => Buffer.from(entry));
  const identify: SourceFiles["identify"] = (name) => ({
    name,
    url: pathToFileURL(join(folder, name)).href,
  });
  let exports: Exports;
  try {
    const modules = gather({ files, identify }, ENTRY, ["big-bang-ts/course"]);
    exports = await evaluate(modules, (name) => import(name) as Promise<Exports>);
  } catch (thrown) {
    throw new BigBangError(`${folder}: the rubric does not load: ${showThrown(thrown)}`);
  }
  const all = parts.flatMap((part, n) => {
    const list = (exports[`part${n}`] as Exports).default;
    if (!v.is(items, list)) throw new BigBangError(`${join(folder, part)}: ${SHAPE}`);
    return (list as readonly Item[]).map((item) => ({ ...item, isHidden: part !== RUBRIC }));
  });
  const twin = all.find(({ name }, n) => all.findIndex((other) => other.name === name) < n);
  if (twin !== undefined) throw new BigBangError(`${folder}: two items are named "${twin.name}"`);
  const anonymous = { name: "solution.ts", url: "file:///solution.ts" };
  return { items: all, replacements: { files, identify: () => anonymous } };
}
