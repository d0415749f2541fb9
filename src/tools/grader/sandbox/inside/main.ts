// The process in which a submission runs. It reads a question, writes the answer, and waits.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { showThrown } from "../../../../messages/show-value.ts";
import type { Request } from "../protocol.ts";
import { confine } from "./confine.ts";
import { serveGame } from "./game.ts";
import { load } from "./load.ts";

const [INPUT, OUTPUT] = [0, 1];
const buffer = Buffer.alloc(1 << 16);
const decoder = new StringDecoder();
const { parse, stringify } = JSON;
const { exit, newQuestion } = confine();
let game = serveGame({ program: undefined, exports: {} });

async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case "load":
      game = serveGame(await load(request.modules));
      return {};
    case "test":
      return (await import("./run-tests.ts")).runTests(request.modules);
    case "cover":
      return (await import("./cover.ts")).cover(request);
    default:
      return game(request);
  }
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
  newQuestion();
  try {
    writeLine(stringify(await answer(request)));
  } catch (thrown) {
    const doing = request.kind === "load" ? "The program failed as it loaded: " : "";
    writeLine(stringify({ refusal: doing + showThrown(thrown) }));
  }
}
