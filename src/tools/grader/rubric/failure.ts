import { BigBangError } from "../../../messages/errors.ts";
import type { Frame } from "./frame.ts";

/**
 * Why an item is not earned; given a frame, the report adds its picture and the trace to it.
 *
 * @example
 * ```ts
 * import { Failure, type Item } from "big-bang-ts/course";
 *
 * const item: Item = {
 *   name: "The rocket lands",
 *   points: 1,
 *   async judge(submission) {
 *     const end = await (await submission.start()).after([ticks(500)]);
 *     if (!end.isStopped) throw new Failure("It is still flying after 500 ticks.", end);
 *   },
 * };
 * checkExpect(item.points, 1);
 * ```
 */
export class Failure extends BigBangError {
  override readonly name: string = "Failure";
  readonly frame: Frame | undefined;

  constructor(message: string, frame?: Frame) {
    super(message);
    this.frame = frame;
  }
}
