import type { Options } from "../host/running.ts";
import { expectOptions, wrongArgument } from "../messages/arguments.ts";

/** Where and how a game for several starts. */
export interface TogetherOptions extends Options {
  /** The address of a relay. By default, the one that served the page, if any did. */
  readonly relay?: string;
  /** The code of a room on that relay. */
  readonly room?: string;
}

/** Refuses anything but `TogetherOptions`. */
export function expectTogetherOptions(given: TogetherOptions): void {
  expectOptions("playTogether", given, ["parent", "seed", "relay", "room"]);
  for (const name of ["relay", "room"] as const) {
    const value: unknown = given[name];
    if (value === undefined || typeof value === "string") continue;
    throw wrongArgument("playTogether", "a string", `the ${name}`, value);
  }
}
