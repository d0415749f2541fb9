import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { createEventLog } from "../../../world/trace/event-log.ts";
import { showEvent } from "../../../world/event.ts";
import { serializeTrace } from "../../../world/trace/serialize-trace.ts";
import { Failure } from "../rubric/failure.ts";
import { fatalSteps, pictureOf, stepsTo, type Moment } from "../sandbox/frames.ts";
import { RUBRIC_ERROR, type Exhibit, type ItemMark, type Mark } from "./mark.ts";
import type { Rubric, RubricItem } from "./rubric.ts";
import { openSession, type Session } from "./session.ts";
import { readWork } from "./work.ts";

const LONGEST_MESSAGE = 2000;
const LARGEST_PICTURE = 2_000_000;

/** Marks the work in a folder or a zip file. Whatever is wrong with it, there is a mark. */
export async function markWork(path: string, rubric: Rubric): Promise<Mark> {
  let session: Session;
  try {
    session = openSession(readWork(path), rubric.standIns);
  } catch (thrown) {
    return noMarks(rubric.items, showThrown(thrown));
  }
  try {
    let problem = await session.load().then(
      () => undefined,
      (thrown: unknown) => shorten(session.tidy(showThrown(thrown))),
    );
    const items: ItemMark[] = [];
    for (const item of rubric.items) {
      items.push(await markItem(item, session));
      if (!item.isHidden) problem ??= session.firstDeath();
    }
    problem ??= soleCause(items.filter((item) => !item.isHidden));
    return problem === undefined ? { items } : { items, problem };
  } finally {
    await session.close();
  }
}

/** The message with which every one of several items fails, if there is one. */
function soleCause([first, ...rest]: readonly ItemMark[]): string | undefined {
  const isSame = ({ isEarned, message }: ItemMark): boolean =>
    !isEarned && message === first?.message;
  return first?.isEarned === false && rest.length > 0 && rest.every(isSame)
    ? first.message
    : undefined;
}

/** The mark of work that could not be looked at. */
export function noMarks(items: readonly Omit<RubricItem, "judge">[], problem: string): Mark {
  const lost = { isEarned: false, message: problem };
  return {
    problem,
    items: items.map(({ name, points, isHidden }) => ({ name, points, isHidden, ...lost })),
  };
}

async function markItem(item: RubricItem, session: Session): Promise<ItemMark> {
  const { name, points, isHidden } = item;
  const marked = (isEarned: boolean, words: string): ItemMark => {
    return { name, points, isHidden, isEarned, message: shorten(session.tidy(words)) };
  };
  try {
    const note: unknown = await item.judge(session.submission);
    if (note === false) throw new BigBangError("it returned false. To fail, throw a Failure");
    return marked(true, typeof note === "string" ? note : "");
  } catch (thrown) {
    if (!(thrown instanceof Failure)) return marked(false, RUBRIC_ERROR + showThrown(thrown));
    const lost = marked(false, thrown.message);
    if (thrown.frame === undefined) return lost;
    return { ...lost, exhibit: await exhibitOf(thrown, thrown.frame as Moment) };
  }
}

async function exhibitOf(failure: Failure, frame: Moment): Promise<Exhibit> {
  const log = createEventLog();
  for (const step of [...stepsTo(frame), ...(fatalSteps.get(failure) ?? [])]) log.add(step);
  const events = log.events();
  const { seed = 0, call } = frame.opening;
  const [maker, ...args] = call ?? [];
  const program =
    maker === undefined ? "program" : `${maker}(${JSON.stringify(args).slice(1, -1)})`;
  const picture = await pictureOf(frame).catch(() => undefined);
  return {
    picture: picture !== undefined && picture.length <= LARGEST_PICTURE ? picture : undefined,
    trace: serializeTrace({ seed, events }),
    code: `simulate(${program}, [${events.map(showEvent).join(", ")}], { seed: ${seed} })`,
  };
}

/** A message may quote the student's code, so it is cut short and cannot drive a terminal. */
function shorten(message: string): string {
  const plain = message.slice(0, LONGEST_MESSAGE).replace(/[^\P{Cc}\n]/gu, " ");
  return message.length > LONGEST_MESSAGE ? `${plain}…` : plain;
}
