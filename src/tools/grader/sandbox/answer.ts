import * as v from "valibot";
import { Failure } from "../rubric/failure.ts";
import { GARBLED, refused } from "./protocol.ts";

/** An answer of the expected shape. A refusal, or anything else, is a `Failure`. */
export function readAnswer<T>(schema: v.GenericSchema<unknown, T>, answer: unknown): T {
  if (v.is(refused, answer)) throw new Failure(answer.refusal);
  const parsed = v.safeParse(schema, answer, { abortEarly: true });
  if (!parsed.success) throw new Failure(GARBLED);
  return parsed.output;
}
