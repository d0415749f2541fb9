// The process in which a submission runs. It reads a question, writes the answer, and waits.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { showThrown } from "../../../../messages/show-value.ts";
import type { GameRequest, Request } from "../protocol.ts";
import { pack, unpack, type Callable } from "../values.ts";
import { checkResults, skipChecks } from "./checks.ts";
import { confine } from "./confine.ts";
import { serveGame } from "./game.ts";
import { load, noteError, notes, setAssets } from "./load.ts";

const [INPUT, OUTPUT] = [0, 1];
const buffer = Buffer.alloc(1 << 16);
const decoder = new StringDecoder();
const { parse, stringify } = JSON;
const { exit, limitPrinting } = confine(noteError);
let game = serveGame({ started: undefined, exports: {} });

async function answer(request: Request): Promise<unknown> {
  if (request.assets !== undefined) setAssets(request.assets);
  switch (request.kind) {
    case "load":
      if (request.skipsChecks === true) skipChecks();
      game = serveGame(await load(request.modules));
      return { notes, failedChecks: checkResults().filter(({ error }) => error !== undefined) };
    case "test":
      return (await import("./run-tests.ts")).runTests(request.modules);
    case "cover":
      return (await import("./cover.ts")).cover(request);
    case "exercise":
    case "apply":
      return (await import("./exercise.ts")).serveExercise(request, exchange);
    case "reply":
      return {};
    case "call": {
      const { value } = game(unpacked(request)) as { readonly value: unknown };
      return { result: pack(value) };
    }
    default:
      return game(unpacked(request));
  }
}

/** A request with the arguments that calls.ts packed into it. */
function unpacked(request: GameRequest): GameRequest {
  const argumentsIn = (text: unknown): unknown[] => unpack(text as string, borrow) as unknown[];
  if (request.kind === "call") return { ...request, args: argumentsIn(request.args[0]) };
  if (request.kind !== "start" || request.opening.call === undefined) return request;
  const [name, text] = request.opening.call;
  return { ...request, opening: { ...request.opening, call: [name, ...argumentsIn(text)] } };
}

/** Stands for one of the rubric's functions, by asking the grader to call it. */
function borrow(callback: number): Callable {
  return (...args) => {
    const reply = exchange({ callback, args: pack(args) });
    const { result, error } = reply as Extract<Request, { kind: "reply" }>;
    if (error !== undefined) throw new Error(error);
    return unpack(result, borrow);
  };
}

function exchange(message: object): Request {
  writeLine(stringify(message));
  return parse(readLine()) as Request;
}

/** Reading blocks, so that no timer of the student's can fire between two questions. */
function readLine(): string {
  let line = "";
  while (!line.endsWith("\n")) {
    const count = readSync(INPUT, buffer);
    if (count === 0) exit(0);
    line += decoder.write(buffer.subarray(0, count));
  }
  return line;
}

function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length;) done += writeSync(OUTPUT, bytes, done);
}

for (;;) {
  const request = parse(readLine()) as Request;
  limitPrinting(request.kind === "load");
  try {
    writeLine(stringify(await answer(request)));
  } catch (thrown) {
    const doing = request.kind === "load" ? "The program failed as it loaded: " : "";
    writeLine(stringify({ refusal: doing + showThrown(thrown) }));
  }
}
