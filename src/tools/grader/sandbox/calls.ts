// A rubric's arguments go to the submission's process. A function among them stays here, and
// the process asks for each call of it.
import * as v from "valibot";
import { expectNumber, expectString, wrongArgument } from "../../../messages/arguments.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { Failure } from "../rubric/failure.ts";
import { BAD_ANSWER, type Ask, type GameRequest, type Request } from "./protocol.ts";
import { pack, unpack, type Callable } from "./values.ts";

export interface Calls {
  /** A request as it is sent. If it cannot be, that is the rubric's mistake, and no `Failure`. */
  readonly packed: (request: GameRequest) => GameRequest;
  /** Asks a packed request, and serves the process's calls until it answers. */
  readonly exchange: (ask: Ask<Request>, request: GameRequest) => Promise<unknown>;
}

/** The time for an answer starts afresh at each call, so an endless loop of them is counted. */
export const MOST_CALLS = 100_000;

export const callback = v.object({ callback: v.number(), args: v.string() });
export const result = v.object({ result: v.string() });

export function createCalls(): Calls {
  const lent: Callable[] = [];
  const lend = (callable: Callable): number => lent.push(callable) - 1;

  function packedArguments(caller: string, name: string, args: readonly unknown[]): string {
    expectString(caller, "the name of the export", name);
    try {
      return pack(args, lend);
    } catch (thrown) {
      const reason = showThrown(thrown).split("\n", 1).join("");
      throw new BigBangError(`${caller}: an argument for ${name} cannot be sent: ${reason}`);
    }
  }

  function packed(request: GameRequest): GameRequest {
    if (request.kind === "call") {
      return { ...request, args: [packedArguments("call", request.name, request.args)] };
    }
    if (request.kind === "shapes") expectBox(request.box);
    if (request.kind !== "start") return request;
    const { seed = 0, call } = request.opening;
    expectNumber("start", "the seed", seed);
    if (call === undefined) return request;
    if (!Array.isArray(call)) throw wrongArgument("start", "a list", "call", call);
    const [name, ...args] = call;
    return { ...request, opening: { seed, call: [name, packedArguments("start", name, args)] } };
  }

  function reply({ callback: number, args }: v.InferOutput<typeof callback>): Request {
    try {
      const value = (lent[number] as Callable)(...(unpack(args) as unknown[]));
      return { kind: "reply", result: pack(value, lend) };
    } catch (thrown) {
      return { kind: "reply", result: pack(undefined), error: showThrown(thrown) };
    }
  }

  async function exchange(ask: Ask<Request>, request: GameRequest): Promise<unknown> {
    let answer = await ask(request);
    for (let count = 1; v.is(callback, answer); count += 1) {
      if (count > MOST_CALLS) throw new Failure("The program calls its argument without end.");
      answer = await ask(reply(answer));
    }
    if (request.kind !== "call" || !v.is(result, answer)) return answer;
    try {
      return { value: unpack(answer.result) };
    } catch {
      throw new Failure(BAD_ANSWER);
    }
  }

  return { packed, exchange };
}

function expectBox(box: unknown): void {
  const number = v.pipe(v.number(), v.finite());
  if (v.is(v.object({ left: number, top: number, width: number, height: number }), box)) return;
  throw wrongArgument("shapesIn", "a box", "the place to look", box);
}
