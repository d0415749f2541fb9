import { once } from "node:events";
import { text } from "node:stream/consumers";
import { BigBangError } from "../../../messages/errors.ts";
import { Failure } from "../rubric/failure.ts";
import { launch, LIBRARY_DIST } from "./launch.ts";
import { LIMITS } from "./limits.ts";
import { TOO_MUCH_OUTPUT_STATUS, BAD_ANSWER, type Ask, type Request } from "./protocol.ts";
import { usageOf } from "./usage.ts";

/** A submission's process, seen from outside. It takes one question at a time. */
export interface Sandbox {
  readonly ask: Ask<Request>;
  readonly close: () => Promise<void>;
}

interface Question {
  readonly resolve: (answer: unknown) => void;
  readonly reject: (failure: Failure) => void;
  readonly secondsAllowed: number;
  /** Counting checks, and not reading the clock, forgives a machine that was asleep. */
  checks: number;
  secondsAtFirstCheck?: number;
}

/** A program can fill 30 MB between two checks. */
const CHECKS_PER_SECOND = 50;
const OUT_OF_TIME = "The program ran out of time. Look for a loop or a recursion that never ends.";
const TOO_MUCH_OUTPUT = "The program printed too much output. Take console.log out of its loops.";
const OUT_OF_MEMORY = "The program ran out of memory. Look for a list that grows without end.";

/** Starts a process in `cwd`, which is inside `folder`, and holds it to the limits. */
export function openSandbox(folder: string, cwd: string): Sandbox {
  const child = launch(folder, cwd);
  let question: Question | undefined;
  let stopReason: string | undefined;
  let line = "";
  let stderr = "";

  function end(reason: string): void {
    stopReason ??= reason;
    clearInterval(timer);
    child.kill("SIGKILL");
    question?.reject(new Failure(stopReason));
    question = undefined;
  }

  function checkLimits(): void {
    const usage = usageOf(child.pid);
    if (usage !== undefined && usage.residentBytes > LIMITS.residentBytes) end(OUT_OF_MEMORY);
    if (question === undefined) return;
    const seconds = usage?.seconds ?? 0;
    question.checks += 1;
    question.secondsAtFirstCheck ??= seconds;
    const isLate =
      seconds > LIMITS.secondsInAll ||
      seconds - question.secondsAtFirstCheck > question.secondsAllowed ||
      question.checks > question.secondsAllowed * LIMITS.clockFactor * CHECKS_PER_SECOND;
    if (isLate) end(OUT_OF_TIME);
  }

  function receive(chunk: string): void {
    if (stopReason !== undefined) return;
    line += chunk;
    if (line.length > LIMITS.answerBytes) end(TOO_MUCH_OUTPUT);
    else if (chunk.endsWith("\n")) deliver();
  }

  function deliver(): void {
    try {
      question?.resolve(JSON.parse(line));
      [question, line] = [undefined, ""];
    } catch {
      end(BAD_ANSWER);
    }
  }

  const timer = setInterval(checkLimits, 1000 / CHECKS_PER_SECOND);
  const closed = new Promise<void>((resolve) => {
    child.on("close", (status) => {
      end(causeOfExit(status, stderr));
      resolve();
    });
  });
  child.on("error", (error) => end(`The grader could not start Node: ${error.message}`));
  child.stdin.on("error", () => undefined); // "close" tells why the pipe broke
  child.stdout.setEncoding("utf8").on("data", receive);
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    stderr = (stderr + chunk).slice(-20_000);
  });

  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        if (stopReason !== undefined) throw new Failure(stopReason);
        question = { resolve, reject, secondsAllowed: secondsFor(request), checks: 0 };
        child.stdin.write(`${JSON.stringify(request)}\n`);
      }),
    close() {
      end("The submission has been marked.");
      return closed;
    },
  };
}

/** Rejects unless a process starts. If none can, that must not pass for every student's fault. */
export async function checkSandbox(): Promise<void> {
  const child = launch(LIBRARY_DIST, LIBRARY_DIST);
  child.stdin.on("error", () => undefined).end();
  const [words] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (child.exitCode === 0) return;
  const reason = /^.*(Error|bad option).*$/m.exec(words)?.[0] ?? "it gave no reason";
  throw new BigBangError(`cannot start a process for a submission: ${reason}`);
}

function secondsFor({ kind }: Request): number {
  if (kind === "test" || kind === "cover") return LIMITS.secondsToTest;
  return kind === "load" || kind === "exercise" ? LIMITS.secondsToLoad : LIMITS.secondsPerAnswer;
}

function causeOfExit(status: number | null, stderr: string): string {
  if (status === TOO_MUCH_OUTPUT_STATUS) return TOO_MUCH_OUTPUT;
  if (/out of memory|invalid (array|size|table)/i.test(stderr)) return OUT_OF_MEMORY;
  const how = status === null ? "" : ` with status ${status}`;
  return `The program exited${how} before it was marked. It must not call process.exit, or await something that never comes.`;
}
