import type { BigBangError } from "../messages/errors.ts";
import type { Image } from "../render/index.ts";
import type { Audio } from "../sound/sound.ts";
import { EVENT_KINDS, type Source, type WorldEvent } from "../world/event-kinds.ts";
import type { Program } from "../world/program.ts";

/** Whatever stands between a program and a player: a page, a test, the debugger. */
export interface Host {
  /** Called once, before anything is shown, unless the program could not start. */
  open(setup: Setup, listener: Listener): void;
  /** Leaving "playing" emits a release for whatever is held. */
  enter(phase: Phase): void;
  show(view: View): void;
  /** These are given what `toSound` and `toMusic` say. For a host without them, neither is asked. */
  play?(effect: Audio | undefined): void;
  loop?(music: Audio | undefined): void;
  /** `traceFile` is the text of the play so far, if there is one. */
  showFailure(error: BigBangError, traceFile: string | undefined): void;
  /** Hands the player a file, in answer to `onSave`. */
  save(text: string): void;
  /** The time in milliseconds, from any origin. */
  now(): number;
}

/** Frames and input flow only while "playing". A game that is "over" can still be saved. */
export type Phase = "playing" | "paused" | "over" | "closed";

/** What a host tells the runtime. */
export interface Listener {
  readonly onEvent: (event: WorldEvent) => void;
  /** The screen is about to be refreshed, at this time in milliseconds. */
  readonly onFrame: (time: number) => void;
  readonly onSave: () => void;
  /** Would closing the page lose changes that Save would keep? */
  readonly hasUnsaved?: () => boolean;
}

/** What the player should now see. */
export interface View {
  readonly scene: Image;
  readonly isFinal: boolean;
  /** Called only now and then, since a screen reader cannot keep up with every frame. */
  readonly describe: () => string;
}

/** All that a host needs to know about a program, as plain data. */
export interface Setup {
  readonly name: string;
  readonly size: Program<unknown>["size"];
  readonly controls: NonNullable<Program<unknown>["controls"]>;
  readonly keyRepeat: boolean;
  readonly wantsTicks: boolean;
  readonly wantsKeys: boolean;
  readonly wantsMouse: boolean;
  readonly canSave: boolean;
  readonly canLoad: boolean;
  readonly hasSound: boolean;
}

export function setupOf<W>(program: Program<W>): Setup {
  const hears = (source: Source): boolean =>
    Object.values(EVENT_KINDS).some(
      (kind) => kind.source === source && program[kind.handler] !== undefined,
    );
  return {
    name: program.name === undefined || program.name.trim() === "" ? "World" : program.name,
    size: program.size,
    controls: program.controls ?? {},
    keyRepeat: program.keyRepeat ?? true,
    wantsTicks: hears("clock"),
    wantsKeys: hears("keyboard"),
    wantsMouse: hears("mouse"),
    canSave: program.toSave !== undefined,
    canLoad: hears("file"),
    hasSound: (program.toSound ?? program.toMusic) !== undefined,
  };
}
