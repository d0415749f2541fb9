// What the messages of a Run and those of an exercise both carry.
import type { StoredSound } from "../../src/sound/make.ts";
import type { Module } from "../language/protocol.ts";
import type { Project } from "../work/project.ts";
import type { Snapshot } from "./snapshot.ts";

/** A program, ready to run. */
export interface Runnable {
  readonly modules: readonly Module[];
  readonly sprites: Project["sprites"];
}

/** A sound, for the page to play when it is asked to. */
export interface Playable {
  readonly sound: StoredSound;
  readonly description: string;
}

/** A value as a student would type it, with each image in it as a picture, and each sound. */
export type Shown = readonly (string | Snapshot | Playable)[];
