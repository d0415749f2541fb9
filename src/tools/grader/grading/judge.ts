import { showThrown } from "../../../messages/show-value.ts";
import { createEventLog } from "../../../world/trace/event-log.ts";
import { showEvent } from "../../../world/event.ts";
import { serializeTrace } from "../../../world/trace/serialize-trace.ts";
import type { Contents } from "../hand-ins/hand-in.ts";
import { Failure } from "../rubric/failure.ts";
import { verdictOf } from "../rubric/verdict.ts";
import { stepsToCrash, pictureOf, stepsTo } from "../sandbox/frames.ts";
import type { PlayedFrame } from "../sandbox/played-frame.ts";
import { noMarks, type Reproduction, type ItemMark, type StudentMark } from "./mark.ts";
import type { Rubric, RubricItem } from "./rubric.ts";
import { openSubmission, type OpenSubmission } from "./submission.ts";
import { readWork } from "./work.ts";

const RUBRIC_ERROR = "The rubric itself failed here, so tell your instructor: ";
const LONGEST_MESSAGE = 2000;
const LARGEST_PICTURE = 2_000_000;

/** Marks what a student handed in. Whatever is wrong with it, there is a mark. */
export async function markWork(contents: Contents, rubric: Rubric): Promise<StudentMark> {
  let open: OpenSubmission;
  try {
    open = openSubmission(readWork(contents, rubric.replacements.files), rubric.replacements);
  } catch (thrown) {
    return noMarks(rubric.items, showThrown(thrown));
  }
  try {
    let problem = await open.load().then(
      () => undefined,
      (thrown: unknown) => shorten(open.withoutFolder(showThrown(thrown))),
    );
    const items: ItemMark[] = [];
    for (const item of rubric.items) {
      items.push(await markItem(item, open));
      if (!item.isHidden) problem ??= open.firstCrash();
    }
    problem ??= soleCause(items.filter((item) => !item.isHidden));
    const notes = open.notes().map((note) => ({ ...note, text: shorten(note.text) }));
    return problem === undefined ? { items, notes } : { items, notes, problem };
  } finally {
    await open.close();
  }
}

/** The message with which every one of several items fails, if there is one. */
function soleCause([first, ...rest]: readonly ItemMark[]): string | undefined {
  const isSame = ({ isEarned, earned, message }: ItemMark): boolean =>
    !isEarned && earned === undefined && message === first?.message;
  return first !== undefined && rest.length > 0 && [first, ...rest].every(isSame)
    ? first.message
    : undefined;
}

async function markItem(item: RubricItem, open: OpenSubmission): Promise<ItemMark> {
  const { name, points, isHidden } = item;
  const marked = (isEarned: boolean, words: string): ItemMark => {
    return { name, points, isHidden, isEarned, message: shorten(open.withoutFolder(words)) };
  };
  try {
    const { earned, note, isOnTrust } = verdictOf(await item.judge(open.submission), points);
    return {
      ...marked(earned === points, note),
      ...(earned < points && { earned }),
      ...(isOnTrust && { isOnTrust }),
    };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) {
      const rubricError = shorten(showThrown(thrown));
      return { ...marked(false, RUBRIC_ERROR + rubricError), rubricError };
    }
    const lost = { ...marked(false, thrown.message), isCrash: stepsToCrash.has(thrown) };
    if (thrown.frame === undefined) return lost;
    return { ...lost, reproduction: await reproductionOf(thrown, thrown.frame as PlayedFrame) };
  }
}

async function reproductionOf(failure: Failure, frame: PlayedFrame): Promise<Reproduction> {
  const log = createEventLog();
  for (const step of [...stepsTo(frame), ...(stepsToCrash.get(failure) ?? [])]) log.add(step);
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
